use std::path::{Path, PathBuf};

use serde_json::json;

use super::ambient;
use super::toolchain::{COMPILER, TARGET};
use super::types::TypeScript;
use crate::language::backend::{Builds, Checks, Context, MemoryLimits, Mode};
use crate::language::javascript::{
    BEGIN_RECORDING, JavaScript, READY, modules_folders, ready_file, with_recorder,
};
use crate::language::recipe::{NODES, Recipe, SOLUTION};
use crate::language::toolchain::Toolchain;
use crate::process::Launch;
use crate::syntax::Source;
use crate::syntax::javascript::{as_script, with_space_probes};

/// The website's settings: it has no `strictNullChecks` and no `noImplicitAny`.
fn settings(toolchain: &Toolchain, files: &[&str]) -> String {
    let mut options = json!({
        "target": toolchain.fact(TARGET), "lib": ["esnext"], "types": [], "strict": false,
        "module": "node16", "moduleDetection": "legacy", "esModuleInterop": true,
        "skipLibCheck": true, "noEmitOnError": true, "sourceMap": true, "pretty": false,
    });
    let places =
        |folder: &PathBuf| ["@types/*", "*"].map(|it| format!("{}/{it}", folder.display()));
    let places = Vec::from_iter(modules_folders().iter().flat_map(places));
    if !places.is_empty() {
        options["paths"] = json!({ "*": places });
    }
    json!({"compilerOptions": options, "files": files}).to_string()
}

fn node(toolchain: &Toolchain) -> Launch {
    toolchain.command().arg("--no-warnings")
}

fn tsc(toolchain: &Toolchain, driver: &Path) -> Launch {
    node(toolchain).arg(driver.join("tsc.cjs")).arg(toolchain.fact(COMPILER))
}

/// Makes `STEM.js`, and `STEM.js.map` if any line moves.
pub fn compile(source: &Source, stem: &str, context: &Context) -> Recipe {
    let (toolchain, file, nodes) = (context.toolchain, format!("{stem}.ts"), format!("{NODES}.ts"));
    if toolchain.fact(COMPILER).is_empty() {
        let strip = node(toolchain).arg(context.driver.join("strip.cjs")).arg(stem);
        return Recipe::default().file(file, as_script(source)).step(strip);
    }
    Recipe::default()
        .file("tsconfig.json", settings(toolchain, &[&file, &nodes, "ready.d.ts"]))
        // Or one in a folder above would decide what kind of module the file is.
        .file("package.json", r#"{"type": "commonjs"}"#)
        .file(file, &source.text)
        .file(nodes, ambient::node_classes(source, context.plan))
        .file("ready.d.ts", ambient::declarations(source, context.plan))
        .step(tsc(toolchain, context.driver))
}

impl Builds for TypeScript {
    fn driver(&self, toolchain: &Toolchain, checks: Checks, packages: &[String]) -> Recipe {
        let recipe = JavaScript.driver(toolchain, checks, packages);
        if toolchain.fact(COMPILER).is_empty() {
            return recipe.file("strip.cjs", include_str!("driver/strip.js"));
        }
        (recipe.file("tsc.cjs", include_str!("driver/tsc.js")))
            .file("trial.ts", include_str!("driver/trial.ts"))
            .file("tsconfig.json", settings(toolchain, &["trial.ts"]))
            .step(toolchain.command().args(["tsc.cjs", toolchain.fact(COMPILER), "save"]))
    }

    fn remark(&self, toolchain: &Toolchain) -> Option<&'static str> {
        toolchain.fact(COMPILER).is_empty().then_some(
            "Types were not checked, as there is no `tsc`. `kata doctor --install` fetches it.",
        )
    }

    fn solution(&self, source: &Source, context: &Context) -> Recipe {
        let recipe = match context.checks.mode {
            // The file's types have been checked already, and the recorder has none. Each event
            // brings its own line number, so the added line shows nowhere.
            Mode::Traced => {
                let text = format!("// @ts-nocheck\n{}{BEGIN_RECORDING}", source.text);
                with_recorder(compile(&Source::parse(source.language, text), SOLUTION, context))
            }
            Mode::Counting => {
                let text = format!("// @ts-nocheck\n{}", with_space_probes(source));
                compile(&Source::parse(source.language, text), SOLUTION, context)
            }
            _ => compile(source, SOLUTION, context),
        };
        recipe.file_if(READY, ready_file(source, context.plan))
    }

    fn resident(&self, toolchain: &Toolchain, driver: &Path) -> Option<Launch> {
        (!toolchain.fact(COMPILER).is_empty()).then(|| tsc(toolchain, driver).arg("stay"))
    }

    fn launch(&self, built: &Path, context: &Context, limits: MemoryLimits) -> Launch {
        JavaScript.launch(built, context, limits)
    }

    fn overhead(&self, limits: MemoryLimits) -> u64 {
        JavaScript.overhead(limits)
    }

    fn warms_up(&self) -> bool {
        true
    }

    fn space_resolution(&self) -> u64 {
        JavaScript.space_resolution()
    }
}
