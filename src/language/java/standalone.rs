use super::build::{javac, nodes_file, with_imports};
use super::glue::{intervals_from, links_of, new_node, new_solution};
use super::types::{Java, spell_beside};
use crate::language::backend::{Context, Standalone, Standalones};
use crate::language::node_classes::is_made_from_value;
use crate::language::recipe::Recipe;
use crate::language::script::{Script, Spelling, joined, joined_pairs};
use crate::model::intervals::INTERVAL;
use crate::model::intervals::Intervals;
use crate::model::plan::{Function, Plan};
use crate::model::text::with_commas;
use crate::model::{NodeKind, Type, Value};
use crate::syntax::Source;
use crate::syntax::java::{class_path, new_instance};

struct InJava<'a>(&'a Source, &'a Plan);

/// A type without its type arguments.
fn raw(ty: &str) -> String {
    match ty.split_once('<').zip(ty.rsplit_once('>')) {
        Some(((name, _), (_, brackets))) => format!("{name}{brackets}"),
        None => ty.to_owned(),
    }
}

/// The notation of an n-ary tree has a null before each node's children.
fn shown_links(kind: NodeKind) -> String {
    if kind == NodeKind::Nary { format!("afterNull({})", links_of(kind)) } else { links_of(kind) }
}

impl Spelling for InJava<'_> {
    fn literal(&self, value: &Value, ty: &Type) -> String {
        let items = |element| joined(value, |item| self.literal(item, element));
        match ty {
            // An array of a generic type must be made raw.
            Type::Array(element) => {
                format!("new {} {{{}}}", raw(&spell_beside(self.0, ty, false)), items(element))
            }
            Type::List(element) => {
                let class = spell_beside(self.0, element, true);
                format!(
                    "new ArrayList<>(Arrays.<{class}>asList(new {} {{{}}}))",
                    raw(&format!("{class}[]")),
                    items(element)
                )
            }
            Type::Long => format!("{value}L"),
            Type::Char => format!("{value}.charAt(0)"),
            _ => value.to_string(),
        }
    }

    fn variable(&self, name: &str, ty: &Type, value: &str) -> String {
        format!("{} {name} = {value}", spell_beside(self.0, ty, false))
    }

    fn intervals(&self, name: &str, _: &Intervals, pairs: &Value) -> String {
        let objects = joined_pairs(pairs, |start, end| {
            new_instance(self.0, INTERVAL, &format!("{start}, {end}"))
        });
        let array = format!("new {}[] {{{objects}}}", class_path(self.0, INTERVAL));
        let (ty, list) = intervals_from(self.0, self.1, &array);
        format!("{ty} {name} = {list}")
    }

    fn new_node(&self, kind: NodeKind, value: i64) -> String {
        new_node(self.0, kind, &value.to_string())
    }

    fn sets_value(&self, kind: NodeKind) -> bool {
        is_made_from_value(self.0, kind)
    }

    fn hide(&self, secret: &Value) -> String {
        format!("int kata_secret = {secret}")
    }

    fn call(&self, function: &Function, names: &[String]) -> String {
        self.method(&new_solution(self.0, self.1), function, names)
    }

    fn object(&self, name: &str, class: &str, arguments: &[String]) -> String {
        let made = new_instance(self.0, class, &with_commas(arguments));
        format!("{} {name} = {made}", class_path(self.0, class))
    }

    fn print(&self, value: &str, _: &Type) -> String {
        format!("System.out.println(show({value}))")
    }
}

impl Standalones for Java {
    fn standalone(&self, source: &Source, script: &Script, context: &Context) -> Standalone {
        let toolchain = context.toolchain;
        let plan = &script.signature.plan;
        let for_each_kind = |result: &dyn Fn(NodeKind) -> String| {
            let line = |kind: NodeKind| {
                let (class, result) = (class_path(source, kind.class()), result(kind));
                format!(
                    "        if (any instanceof {class}) {{ {class} node = ({class}) any; return {result}; }}\n"
                )
            };
            plan.nodes().into_iter().map(line).collect::<String>()
        };
        let main = include_str!("driver/RunCase.java")
            .replace("        // VALUES\n", &for_each_kind(&|_| "node.val".into()))
            .replace("        // LINKS\n", &for_each_kind(&shown_links))
            .replace("        // CALL\n", &script.statements(&InJava(source, plan), "        "));
        let pair = if source.declares_type("Pair") { "" } else { include_str!("driver/Pair.java") };
        let recipe = Recipe::default()
            .file("Pair.java", pair)
            .file("Solution.java", with_imports(source))
            .file("Nodes.java", nodes_file(source, plan))
            .file("RunCase.java", main)
            .step(javac(toolchain).args([
                "Solution.java",
                "Nodes.java",
                "Pair.java",
                "RunCase.java",
            ]));
        let folder = script.path("");
        let debugger = ["jdb", "-sourcepath", &folder, "-classpath", &folder, "RunCase"];
        Standalone { recipe, debugger: debugger.map(str::to_owned).into() }
    }
}
