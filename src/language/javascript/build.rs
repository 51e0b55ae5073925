use std::path::Path;

use super::types::{JavaScript, class};
use crate::language::backend::{Builds, Checks, Context, MemoryLimits};
use crate::language::node_classes::{classes, wanted};
use crate::language::plan_json::plan_json;
use crate::language::recipe::{NODES, Recipe, SOLUTION};
use crate::language::toolchain::Toolchain;
use crate::model::files::MIB;
use crate::model::plan::Plan;
use crate::process::Launch;
use crate::syntax::Source;
use crate::syntax::javascript::as_script;

/// Each of the young generation's three spaces.
const SEMI_SPACE: u64 = 16 * MIB;

/// A module that makes the node classes global, in a way that lets a file declare its own.
/// Older solutions call `_Node` by the name `Node`.
pub fn nodes_file(source: &Source, plan: &Plan) -> String {
    let kinds = wanted(source, plan);
    let names = kinds.iter().map(|&kind| format!("{0}: {1}, {1}, ", kind.class(), class(kind)));
    format!(
        "{}\nObject.assign(globalThis, {{ {}}});\n",
        classes(&JavaScript, &kinds),
        names.collect::<String>()
    )
}

impl Builds for JavaScript {
    fn driver(&self, _: &Toolchain, _: Checks) -> Recipe {
        // `.cjs` makes it a script whatever any package.json above the cache says.
        Recipe::default()
            .file("driver.cjs", include_str!("driver/driver.js"))
            .file("nodes.cjs", include_str!("driver/nodes.js"))
    }

    fn solution(&self, source: &Source, context: &Context) -> Recipe {
        let recipe = Recipe::default().file(format!("{SOLUTION}.js"), as_script(source));
        match wanted(source, context.plan).is_empty() {
            true => recipe,
            false => recipe.file(format!("{NODES}.cjs"), nodes_file(source, context.plan)),
        }
    }

    fn launch(&self, built: &Path, context: &Context, limits: MemoryLimits) -> Launch {
        (context.toolchain.command())
            // A little under the real stack, so that V8 notices before the system does.
            .arg(format!("--stack-size={}", (limits.stack - MIB) / 1024))
            .arg(format!("--max-old-space-size={}", limits.memory / MIB))
            .arg(format!("--max-semi-space-size={}", SEMI_SPACE / MIB))
            .arg(context.driver.join("driver.cjs"))
            .arg(built.join(format!("{SOLUTION}.js")))
            .arg(plan_json(context.plan, context.order))
    }

    fn overhead(&self, _: MemoryLimits) -> u64 {
        3 * SEMI_SPACE
    }
}
