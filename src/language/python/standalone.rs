use super::build::{modules, ready_classes};
use super::needs::FOLDER;
use super::types::Python;
use crate::language::backend::{Context, Standalone, Standalones};
use crate::language::libraries::installed;
use crate::language::recipe::NODES;
use crate::language::script::{Script, Spelling, joined, joined_pairs};
use crate::model::intervals::Intervals;
use crate::model::plan::Function;
use crate::model::text::with_commas;
use crate::model::{NodeKind, Type, Value};
use crate::syntax::Source;

const IMPORTS: &str = "import os
import sys

from kata_surroundings import class_named, compiled, module_of
from kata_tables import maker, show

";
const LOAD: &str = r#"path = os.path.join(os.path.dirname(os.path.abspath(__file__)), "solution.py")
solution = vars(module_of(compiled(open(path, encoding="utf-8").read(), path)))
"#;

struct InPython;

impl Spelling for InPython {
    const END: &'static str = "";

    fn literal(&self, value: &Value, _: &Type) -> String {
        match value {
            Value::List(_) => format!("[{}]", joined(value, |item| self.literal(item, &Type::Any))),
            Value::Bool(truth) => if *truth { "True" } else { "False" }.into(),
            Value::Null => "None".into(),
            other => other.to_string(),
        }
    }

    fn variable(&self, name: &str, _: &Type, value: &str) -> String {
        format!("{name} = {value}")
    }

    fn intervals(&self, name: &str, intervals: &Intervals, pairs: &Value) -> String {
        let class = intervals.class();
        let objects =
            joined_pairs(pairs, |start, end| format!("solution[\"{class}\"]({start}, {end})"));
        format!("{name} = [{objects}]")
    }

    fn new_node(&self, kind: NodeKind, value: i64) -> String {
        let class = format!("solution[\"{}\"]", kind.class());
        if kind.is_called_node() {
            return format!("maker({class}, {})({value})", kind.links().len());
        }
        format!("{class}({value})")
    }

    fn hide(&self, secret: &Value) -> String {
        format!("solution[\"kata_secret\"][0] = {secret}")
    }

    fn call(&self, function: &Function, names: &[String]) -> String {
        self.method("class_named(\"Solution\", solution)()", function, names)
    }

    fn object(&self, name: &str, class: &str, arguments: &[String]) -> String {
        format!("{name} = class_named(\"{class}\", solution)({})", with_commas(arguments))
    }

    fn print(&self, value: &str, ty: &Type) -> String {
        if ty.node().is_some() {
            format!("print(show({value}))")
        } else {
            format!("print({value})")
        }
    }
}

impl Standalones for Python {
    fn standalone(&self, source: &Source, script: &Script, context: &Context) -> Standalone {
        let toolchain = context.toolchain;
        let libraries = installed(FOLDER).map_or(String::new(), |folder| {
            format!("sys.path.append({})\n", serde_json::Value::from(folder.to_string_lossy()))
        });
        let recipe = modules(toolchain)
            .file("solution.py", &source.text)
            .file(format!("{NODES}.py"), ready_classes(source, &script.signature.plan))
            .file(
                "main.py",
                format!("{IMPORTS}{libraries}{LOAD}{}", script.statements(&InPython, "")),
            );
        let python = toolchain.program.file_name().unwrap_or_default().to_string_lossy();
        let debugger = [&*python, "-m", "pdb", &script.path("main.py")].map(str::to_owned).into();
        Standalone { recipe, debugger }
    }

    fn is_compiled(&self) -> bool {
        false
    }
}
