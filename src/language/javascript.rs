use std::path::Path;

use anyhow::Result;

use super::standalone::{Call, Standalone};
use super::{
    Backend, Checks, Context, Crash, MemoryLimits, Probe, Recipe, SOLUTION, Tool, Toolchain,
    UNWRITTEN, call_arguments, each_param, toolchain,
};
use crate::model::files::MIB;
use crate::model::{Signature, Type, Value};
use crate::process::Launch;
use crate::syntax::Source;
use crate::syntax::javascript::{as_script, callee};

pub struct JavaScript;

const MAX_EXACT: u64 = 1 << 53;
/// Each of the young generation's three spaces.
const SEMI_SPACE: u64 = 16 * MIB;

fn spell(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Long | Type::Double => "number".into(),
        Type::Bool => "boolean".into(),
        Type::Char => "character".into(),
        Type::String => "string".into(),
        Type::Array(element) | Type::List(element) => format!("{}[]", spell(element)),
    }
}

impl Backend for JavaScript {
    fn tool(&self) -> Tool {
        Tool {
            variable: None,
            names: &["node", "nodejs"],
            install: "Install Node.js: `apt install nodejs` or `brew install node`.",
        }
    }

    fn probe(&self, probe: &Probe) -> Result<Toolchain> {
        let facts = probe.ask(&["-p", r"process.execPath + '\n' + process.version"])?;
        let [program, version] = toolchain::lines(&facts)?;
        Ok(Toolchain {
            program: program.into(),
            version: format!("Node.js {}", version.trim_start_matches('v')),
            homes: toolchain::prefix(Path::new(program)).into_iter().collect(),
            ..Default::default()
        })
    }

    fn declaration(&self, signature: &Signature, body: &str) -> String {
        let documented = signature.params.iter();
        let documented: String = documented
            .map(|param| format!(" * @param {{{}}} {}\n", spell(&param.ty), param.name))
            .collect();
        let returns = signature.returns().map_or("void".into(), spell);
        let params = each_param(signature, |_, name, _| name.to_owned());
        let (name, body) = (&signature.name, textwrap::indent(body, "    "));
        format!(
            "/**\n{documented} * @return {{{returns}}}\n */\nvar {name} = function({params}) {{\n{body}\n}};"
        )
    }

    fn starter(&self, signature: &Signature) -> String {
        let declaration = self.declaration(signature, &format!("throw new Error({UNWRITTEN});"));
        let alias = if declaration.contains("{character") {
            "/** @typedef {string} character */\n\n"
        } else {
            ""
        };
        format!("{alias}{declaration}")
    }

    fn standalone(&self, source: &Source, call: &Call, _: &Toolchain) -> Standalone {
        let invocation = format!("{}({})", callee(source, &call.signature.name), call.arguments());
        let body = call.variables(|name, _, value| format!("const {name} = {value};"))
            + &call.and_print(&invocation, ";", |answer| {
                format!("console.log(JSON.stringify({answer}))")
            });
        let program = format!("{}\n\n{{\n{}}}\n", as_script(source), textwrap::indent(&body, "  "));
        let debugger =
            vec!["node".into(), "inspect".into(), format!("{}/solution.cjs", call.folder)];
        Standalone { recipe: Recipe::default().file("solution.cjs", program), debugger }
    }

    fn driver(&self, _: &Toolchain, _: Checks) -> Recipe {
        // `.cjs` makes it a script whatever any package.json above the cache says.
        Recipe::default().file("driver.cjs", include_str!("drivers/driver.js"))
    }

    fn solution(&self, source: &Source, _: &Context) -> Recipe {
        Recipe::default().file(format!("{SOLUTION}.js"), as_script(source))
    }

    fn launch(&self, built: &Path, context: &Context, limits: MemoryLimits) -> Launch {
        (context.toolchain.command())
            // A little under the real stack, so that V8 notices before the system does.
            .arg(format!("--stack-size={}", (limits.stack - MIB) / 1024))
            .arg(format!("--max-old-space-size={}", limits.memory / MIB))
            .arg(format!("--max-semi-space-size={}", SEMI_SPACE / MIB))
            .arg(context.driver.join("driver.cjs"))
            .arg(built.join(format!("{SOLUTION}.js")))
            .args(call_arguments(context.signature))
    }

    fn overhead(&self, _: MemoryLimits) -> u64 {
        3 * SEMI_SPACE
    }

    fn explain(&self, stderr: &str) -> Option<Crash> {
        let signs = ["heap out of memory", "JavaScript invalid size error", "JavaScript OOM"];
        signs.iter().any(|sign| stderr.contains(sign)).then_some(Crash::OutOfMemory)
    }

    fn refuses(&self, value: &Value, _: &Type) -> Option<String> {
        (value.as_int()?.unsigned_abs() > MAX_EXACT).then(|| {
            format!("{value} is past 2^53, beyond which JavaScript's numbers are not exact")
        })
    }
}
