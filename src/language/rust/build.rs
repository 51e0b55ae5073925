use std::path::Path;

use super::glue::glue;
use super::types::Rust;
use crate::language::backend::{Builds, Checks, Context, MemoryLimits, Mode};
use crate::language::node_classes::{classes, lacking};
use crate::language::recipe::{GLUE, Recipe, SOLUTION};
use crate::language::toolchain::Toolchain;
use crate::model::plan::{Plan, SOLUTION_CLASS};
use crate::process::Launch;
use crate::syntax::{self, Source};

/// The types that the website declares. They are at the crate's root, where files import them from.
pub fn root_types(source: &Source, plan: &Plan) -> String {
    format!("pub struct Solution;\n\n{}", classes(&Rust, &lacking(source, plan)))
}

/// The file, followed by those of the website's types that it neither declares nor imports.
pub fn with_types(source: &Source, plan: &Plan) -> String {
    let is_absent = |name: &&str| !syntax::rust::declares_or_imports(source, name);
    let own = Some(SOLUTION_CLASS).filter(is_absent).map(|name| format!("\npub struct {name};"));
    let nodes = lacking(source, plan).into_iter().map(|kind| kind.class()).filter(is_absent);
    let added: String =
        own.into_iter().chain(nodes.map(|name| format!("\nuse crate::{name};"))).collect();
    // The file's own names come before those of a glob.
    format!("{}{added}\nuse std::collections::*;", source.text)
}

/// Edition 2024 would reject a function called `gen`; only it has let chains.
pub fn edition(source: &Source) -> &'static str {
    if syntax::rust::has_let_chains(source) { "--edition=2024" } else { "--edition=2021" }
}

impl Builds for Rust {
    fn driver(&self, toolchain: &Toolchain, _: Checks) -> Recipe {
        let rustc = toolchain.command().args(["--edition=2021", "--cap-lints=allow"]);
        Recipe::default()
            .file("kata_driver.rs", include_str!("driver/kata_driver.rs"))
            .file("nodes.rs", include_str!("driver/nodes.rs"))
            .step(rustc.clone().args(["-O", "--crate-type=rlib", "kata_driver.rs"]))
            // A broken linker must show here, where it cannot be taken for a compile error.
            .file("links.rs", "fn main() {}")
            .step(rustc.args(["-Cstrip=symbols", "links.rs"]))
    }

    fn solution(&self, source: &Source, context: &Context) -> Recipe {
        let mut text = source.text.clone();
        // With a brace unclosed, the compiler would quote whatever came after it.
        if syntax::rust::braces_are_balanced(source) {
            text = format!(
                "{}\n#[cfg(not(alone))] include!(\"{GLUE}.rs\");",
                with_types(source, context.plan)
            );
        }
        let rustc = (context.toolchain.command())
            .args([edition(source), "--cap-lints=allow"])
            .args(["--color=never", "-Ccodegen-units=1", "--extern"])
            .arg(format!("kata_driver={}/libkata_driver.rlib", context.driver.display()));
        let flags = match context.checks.mode {
            Mode::Optimised => ["-O", "-Coverflow-checks=off"],
            Mode::Checked => ["-g", "-Coverflow-checks=on"],
        };
        let root = format!(
            "{}
            mod {SOLUTION};
            fn main() {{ #[cfg(not(alone))] kata_driver::serve({SOLUTION}::kata_call) }}",
            root_types(source, context.plan)
        );
        Recipe {
            alone: Some(rustc.clone().args(["--cfg=alone", "--emit=metadata", "program.rs"])),
            ..Recipe::default()
                .file("program.rs", root)
                .file(format!("{SOLUTION}.rs"), text)
                .file(format!("{GLUE}.rs"), glue(context.plan))
                .step(rustc.args(flags).arg("program.rs"))
        }
    }

    fn launch(&self, built: &Path, _: &Context, _: MemoryLimits) -> Launch {
        Launch::new(built.join("program"))
    }

    fn can_run_before_ready(&self) -> bool {
        true
    }
}
