use super::build::ready_file;
use super::libraries::modules_folders;
use super::types::{JavaScript, class};
use crate::language::backend::{Context, Standalone, Standalones};
use crate::language::recipe::Recipe;
use crate::language::script::{Script, Spelling, joined_pairs};
use crate::model::hidden::WRAPPER;
use crate::model::intervals::Intervals;
use crate::model::plan::{Function, Plan};
use crate::model::text::with_commas;
use crate::model::{NodeKind, Type, Value};
use crate::syntax::Source;
use crate::syntax::javascript::{as_script, callee};

struct InJavaScript<'a> {
    source: &'a Source,
    plan: &'a Plan,
}

impl Spelling for InJavaScript<'_> {
    fn literal(&self, value: &Value, _: &Type) -> String {
        value.to_string()
    }

    fn variable(&self, name: &str, _: &Type, value: &str) -> String {
        format!("const {name} = {value}")
    }

    fn intervals(&self, name: &str, intervals: &Intervals, pairs: &Value) -> String {
        let class = intervals.class();
        let objects = joined_pairs(pairs, |start, end| format!("new {class}({start}, {end})"));
        format!("const {name} = [{objects}]")
    }

    fn new_node(&self, kind: NodeKind, value: i64) -> String {
        format!("new {}({value})", class(kind))
    }

    fn hide(&self, secret: &Value) -> String {
        format!("globalThis.kata_secret = {secret}")
    }

    fn call(&self, function: &Function, names: &[String]) -> String {
        let is_wrapped = self.source.functions().iter().any(|it| it.name == WRAPPER);
        let callee = match self.plan.handed_in().filter(|_| is_wrapped) {
            Some(call) => format!("{WRAPPER}({})", call.name),
            None => callee(self.source, &function.name),
        };
        format!("{callee}({})", with_commas(names))
    }

    fn object(&self, name: &str, class: &str, arguments: &[String]) -> String {
        match self.plan {
            // On the website, the two functions of a codec are in no class.
            Plan::Class(codec) if codec.is_codec && !self.source.declares_type(class) => {
                format!(
                    "const {name} = {{ {} }}",
                    with_commas(codec.methods.iter().map(|it| &it.name))
                )
            }
            _ => format!("const {name} = new {class}({})", with_commas(arguments)),
        }
    }

    fn print(&self, value: &str, ty: &Type) -> String {
        let show = if ty.node().is_some() { "require(\"./show.cjs\")" } else { "JSON.stringify" };
        format!("console.log({show}({value}))")
    }
}

/// What goes before the solution, the files that go beside it, and the block that calls it.
pub fn statements(source: &Source, script: &Script) -> (String, Recipe, String) {
    let plan = &script.signature.plan;
    let (ready, mut before) = (ready_file(source, plan), String::new());
    for folder in modules_folders() {
        let path = serde_json::Value::from(folder.to_string_lossy());
        before += &format!("module.paths.push({path}); ");
    }
    before.extend(ready.as_ref().map(|_| "require(\"./ready.cjs\"); "));
    let show = (!plan.nodes().is_empty()).then(|| include_str!("driver/show.js").to_owned());
    let recipe = Recipe::default().file_if("ready.cjs", ready).file_if("show.cjs", show);
    (before, recipe, format!("{{\n{}}}\n", script.statements(&InJavaScript { source, plan }, "  ")))
}

impl Standalones for JavaScript {
    fn standalone(&self, source: &Source, script: &Script, _: &Context) -> Standalone {
        let (before, recipe, calls) = statements(source, script);
        let program = format!("{before}{}\n\n{calls}", as_script(source));
        let debugger = vec!["node".into(), "inspect".into(), script.path("solution.cjs")];
        Standalone { recipe: recipe.file("solution.cjs", program), debugger }
    }

    fn is_compiled(&self) -> bool {
        false
    }
}
