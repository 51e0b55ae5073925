use super::build::nodes_file;
use super::types::{JavaScript, class};
use crate::language::backend::{Standalone, Standalones};
use crate::language::node_classes::wanted;
use crate::language::recipe::Recipe;
use crate::language::script::{Script, Spelling};
use crate::language::toolchain::Toolchain;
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

    fn new_node(&self, kind: NodeKind, value: i64) -> String {
        format!("new {}({value})", class(kind))
    }

    fn call(&self, function: &Function, names: &[String]) -> String {
        format!("{}({})", callee(self.source, &function.name), with_commas(names))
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

impl Standalones for JavaScript {
    fn standalone(&self, source: &Source, script: &Script, _: &Toolchain) -> Standalone {
        let (plan, mut recipe, mut before) = (&script.signature.plan, Recipe::default(), "");
        if !wanted(source, plan).is_empty() {
            before = "require(\"./nodes.cjs\"); ";
            recipe = (recipe.file("nodes.cjs", nodes_file(source, plan)))
                .file("show.cjs", include_str!("driver/show.js"));
        }
        let statements = script.statements(&InJavaScript { source, plan }, "  ");
        let program = format!("{before}{}\n\n{{\n{statements}}}\n", as_script(source));
        let debugger = vec!["node".into(), "inspect".into(), script.path("solution.cjs")];
        Standalone { recipe: recipe.file("solution.cjs", program), debugger }
    }
}
