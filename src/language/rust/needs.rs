use super::types::Rust;
use crate::language::backend::Needs;
use crate::language::libraries::{Bundle, Lacking, installed};
use crate::language::recipe::Recipe;
use crate::language::toolchain::Toolchain;
use crate::language::{Complaint, cache};
use crate::model::text::identifiers;
use crate::process::Launch;
use crate::syntax::Source;

const CRATES: [&str; 2] = ["rand", "regex"];

/// A crate can be used only by the compiler that built it.
fn folder(toolchain: &Toolchain) -> String {
    format!("rust-1-{}", &cache::key([toolchain.version.as_bytes()])[..8])
}

/// What lets `source` use the crates that it names.
pub fn crate_flags(source: &Source, toolchain: &Toolchain) -> Vec<String> {
    let is_named = |name: &&str| identifiers(&source.text).any(|word| word == *name);
    let flags = |name| {
        let built = installed(&folder(toolchain))?.join("target/release").display().to_string();
        Some([
            format!("--extern={name}={built}/lib{name}.rlib"),
            format!("-Ldependency={built}/deps"),
        ])
    };
    CRATES.into_iter().filter(is_named).filter_map(flags).flatten().collect()
}

impl Needs for Rust {
    fn bundle(&self, toolchain: &Toolchain) -> Option<Bundle> {
        let beside = toolchain.program.with_file_name("cargo");
        let cargo = Launch::new(if beside.exists() { beside } else { "cargo".into() })
            .args(["build", "--quiet", "--release", "--locked", "--target-dir=target"])
            .args(CRATES.map(|name| format!("--package={name}")))
            .env("RUSTC", &toolchain.program);
        let recipe = Recipe::default()
            .file("Cargo.toml", include_str!("driver/crates.toml"))
            .file("Cargo.lock", include_str!("driver/crates.lock"))
            .file("src/lib.rs", "")
            .step(cargo);
        Some(Bundle { folder: folder(toolchain), names: CRATES.into(), recipe })
    }

    fn lacking_to_build(
        &self,
        _: &Source,
        complaint: &Complaint,
        toolchain: &Toolchain,
    ) -> Option<Lacking> {
        let is_unresolved = |name: &&str| {
            let signs = ["crate `", "module `", "crate for `", "unresolved import `"];
            signs.iter().any(|sign| complaint.text.contains(&format!("{sign}{name}`")))
        };
        let name = CRATES.into_iter().find(is_unresolved)?;
        installed(&folder(toolchain))
            .is_none()
            .then(|| Lacking::library(&format!("the crate {name}")))
    }
}
