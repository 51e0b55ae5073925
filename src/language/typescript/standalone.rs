use super::build::compile;
use super::types::TypeScript;
use crate::language::backend::{Context, Standalone, Standalones};
use crate::language::javascript::statements;
use crate::language::script::Script;
use crate::syntax::Source;

/// As a script, so that the functions which the file does not export can be called.
const LOAD: &str = r#"
const path = require.resolve("./solution.js");
Object.assign(globalThis, { require, module, exports });
require("vm").runInThisContext(require("fs").readFileSync(path, "utf8"), path);
Object.assign(globalThis, exports);
module.exports = exports.default ?? module.exports;
"#;

impl Standalones for TypeScript {
    fn standalone(&self, source: &Source, script: &Script, context: &Context) -> Standalone {
        let (before, beside, calls) = statements(source, script);
        let mut recipe = compile(source, "solution", context)
            .file("main.cjs", format!("{before}{LOAD}\n{calls}").trim_start());
        recipe.files.extend(beside.files);
        Standalone {
            recipe,
            debugger: vec!["node".into(), "inspect".into(), script.path("main.cjs")],
        }
    }

    fn is_compiled(&self) -> bool {
        false
    }
}
