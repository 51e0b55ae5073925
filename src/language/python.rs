use std::path::{Path, PathBuf};

use anyhow::Result;

use super::standalone::{Call, Standalone, joined};
use super::{
    Backend, Checks, Context, MemoryLimits, Mode, Probe, Recipe, SOLUTION, Tool, Toolchain,
    UNWRITTEN, call_arguments, each_param, toolchain,
};
use crate::model::{Order, Signature, Type, Value};
use crate::process::Launch;
use crate::syntax::Source;

pub struct Python;

const DESCRIBE: &str = "import sys
if sys.version_info < (3, 8): sys.exit('kata needs Python 3.8 or newer')
for fact in sys.executable, sys.version.split()[0], sys.prefix, sys.base_prefix: print(fact)";
const COMPILE: &str =
    "import py_compile; py_compile.compile('driver.py', 'driver.pyc', doraise=True)";

fn spell(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Long => "int".into(),
        Type::Double => "float".into(),
        Type::Bool => "bool".into(),
        Type::Char | Type::String => "str".into(),
        Type::Array(element) | Type::List(element) => format!("List[{}]", spell(element)),
    }
}

fn literal(value: &Value) -> String {
    match value {
        Value::List(_) => format!("[{}]", joined(value, literal)),
        Value::Bool(truth) => if *truth { "True" } else { "False" }.into(),
        other => other.to_string(),
    }
}

impl Backend for Python {
    fn tool(&self) -> Tool {
        Tool {
            variable: None,
            names: &["python3", "python"],
            install: "Install Python 3: `apt install python3` or `brew install python`.",
        }
    }

    fn probe(&self, probe: &Probe) -> Result<Toolchain> {
        let facts = probe.ask(&["-E", "-c", DESCRIBE])?;
        let [program, version, prefix, base] = toolchain::lines(&facts)?;
        Ok(Toolchain {
            program: program.into(),
            version: format!("Python {version}"),
            // `site` can take longer than all the rest; the driver loads it if an import needs it.
            flags: ["-S", "-B", "-u", "-Xutf8"].map(str::to_owned).into(),
            homes: [prefix, base].map(PathBuf::from).into(),
            ..Default::default()
        })
    }

    fn declaration(&self, signature: &Signature, body: &str) -> String {
        let params = each_param(signature, |_, name, ty| format!("{name}: {}", spell(ty)));
        let comma = if params.is_empty() { "" } else { ", " };
        let returns = signature.returns().map_or("None".into(), spell);
        let (name, body) = (&signature.name, textwrap::indent(body, "        "));
        format!("class Solution:\n    def {name}(self{comma}{params}) -> {returns}:\n{body}")
    }

    fn starter(&self, signature: &Signature) -> String {
        let declaration =
            self.declaration(signature, &format!("raise NotImplementedError({UNWRITTEN})"));
        let import = if declaration.contains("List[") { "from typing import List\n\n" } else { "" };
        format!("{import}\n{declaration}")
    }

    fn standalone(&self, source: &Source, call: &Call, toolchain: &Toolchain) -> Standalone {
        let invocation =
            format!("solution_class(solution)().{}({})", call.signature.name, call.arguments());
        let main = format!(
            "import os\nimport runpy\n\nfrom kata_driver import solution_class, surroundings\n\n\
             path = os.path.join(os.path.dirname(os.path.abspath(__file__)), \"solution.py\")\n\
             ready = surroundings(open(path, encoding=\"utf-8\").read())\n\
             solution = runpy.run_path(path, ready)\n{}{}",
            call.variables(|name, _, value| format!("{name} = {}", literal(value))),
            call.and_print(&invocation, "", |answer| format!("print({answer})")),
        );
        let recipe = Recipe::default()
            .file("solution.py", &source.text)
            .file("kata_driver.py", include_str!("drivers/driver.py"));
        let python = toolchain.program.file_name().unwrap_or_default().to_string_lossy();
        let debugger =
            [&*python, "-m", "pdb", &format!("{}/main.py", call.folder)].map(str::to_owned).into();
        Standalone { recipe: recipe.file("main.py", main), debugger }
    }

    fn driver(&self, toolchain: &Toolchain, _: Checks) -> Recipe {
        Recipe::default()
            .file("driver.py", include_str!("drivers/driver.py"))
            .step(toolchain.command().args(["-I", "-c", COMPILE]))
    }

    fn solution(&self, source: &Source, _: &Context) -> Recipe {
        Recipe::default().file(format!("{SOLUTION}.py"), &source.text)
    }

    fn launch(&self, built: &Path, context: &Context, limits: MemoryLimits) -> Launch {
        let checks: &[&str] = if context.checks.mode == Mode::Checked { &["-Xdev"] } else { &[] };
        // A call through `functools.cache` counts twice, and takes about 600 bytes of real stack.
        let depth = (limits.stack / 300).max(210_000);
        let answer = &context.signature.answer;
        let levels = std::iter::successors(answer.element(), |ty| ty.element()).count() as u64;
        let free_levels = match context.order {
            Order::Fixed => 0,
            Order::Outer => 1,
            Order::All => levels,
        };
        (context.toolchain.command().args(checks))
            .arg(context.driver.join("driver.pyc"))
            .arg(built.join(format!("{SOLUTION}.py")))
            .args(call_arguments(context.signature))
            .args([depth, levels, free_levels].map(|number| number.to_string()))
            // The same file gets the same verdict, whatever order its sets come in.
            .env("PYTHONHASHSEED", "0")
    }
}
