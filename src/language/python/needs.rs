use super::types::Python;
use crate::language::backend::Needs;
use crate::language::libraries::{Bundle, Lacking, installed};
use crate::language::recipe::Recipe;
use crate::language::toolchain::Toolchain;
use crate::process::Launch;

const LIBRARY: &str = "sortedcontainers";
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

    fn lacking_to_run(&self, error: &str, _: &Toolchain) -> Option<Lacking> {
        let name = (error.strip_prefix("NameError: name '"))
            .or(error.strip_prefix("ModuleNotFoundError: No module named '"))?;
        let names = [LIBRARY, "SortedList", "SortedKeyList", "SortedDict", "SortedSet"];
        (names.contains(&name.split('\'').next()?) && installed(FOLDER).is_none())
            .then(|| Lacking::library(LIBRARY))
    }
}
