use super::types::Python;
use crate::language::backend::Needs;
use crate::language::libraries::{Bundle, Lacking, installed};
use crate::language::recipe::Recipe;
use crate::language::toolchain::Toolchain;
use crate::process::Launch;

const LIBRARY: &str = "sortedcontainers";
/// What solutions often use, with its module or type, and the version 3.N that brought it.
const NEWER: [(&str, &str, u32); 7] = [
    ("functools", "cache", 9),
    ("math", "lcm", 9),
    ("itertools", "pairwise", 10),
    ("int", "bit_count", 10),
    ("math", "cbrt", 11),
    ("itertools", "batched", 12),
    ("math", "sumprod", 12),
];
pub const FOLDER: &str = "python-1";

impl Needs for Python {
    fn bundle(&self, toolchain: &Toolchain) -> Option<Bundle> {
        let pip = Launch::new(&toolchain.program)
            .args(["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-input"])
            .args(["--only-binary=:all:", "--target=.", &format!("{LIBRARY}==2.4.0")])
            // Neither suits an install into a folder, and either may be the user's default.
            .env("PIP_USER", "0")
            .env("PIP_REQUIRE_VIRTUALENV", "0");
        Some(Bundle {
            folder: FOLDER.into(),
            names: vec![LIBRARY],
            recipe: Recipe::default().step(pip),
        })
    }

    fn lacking_to_run(&self, error: &str, source: &str, toolchain: &Toolchain) -> Option<Lacking> {
        too_old(error, source, toolchain).or_else(|| without_library(error))
    }
}

fn too_old(error: &str, source: &str, toolchain: &Toolchain) -> Option<Lacking> {
    let own: u32 = toolchain.version.split('.').nth(1)?.parse().ok()?;
    let is_missed = |owner: &str, name: &str| {
        let is_used = [format!("{name}("), format!("@{name}")].iter().any(|it| source.contains(it));
        error.starts_with(&format!("NameError: name '{name}'")) && is_used
            || error.contains(&format!("'{owner}'")) && error.contains(&format!("'{name}'"))
    };
    let (_, name, since) =
        NEWER.iter().find(|(owner, name, since)| own < *since && is_missed(owner, name))?;
    Some(Lacking(format!(
        "{} is too old for `{name}`, which the website has. Put Python 3.{since} or newer first on PATH.",
        toolchain.version
    )))
}

fn without_library(error: &str) -> Option<Lacking> {
    let name = (error.strip_prefix("NameError: name '"))
        .or(error.strip_prefix("ModuleNotFoundError: No module named '"))?;
    let names = [LIBRARY, "SortedList", "SortedKeyList", "SortedDict", "SortedSet"];
    (names.contains(&name.split('\'').next()?) && installed(FOLDER).is_none())
        .then(|| Lacking::library(LIBRARY))
}
