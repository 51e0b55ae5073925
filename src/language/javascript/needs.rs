//! The libraries that JavaScript and TypeScript share.

use std::path::PathBuf;

use super::types::JavaScript;
use crate::language::backend::Needs;
use crate::language::libraries::{Bundle, Lacking, installed};
use crate::language::recipe::Recipe;
use crate::language::toolchain::Toolchain;
use crate::process::Launch;
use crate::syntax::Source;
use crate::syntax::javascript::undeclared;

const FOLDER: &str = "node-1";
const PRIORITY_QUEUE: &str = "@datastructures-js/priority-queue";
/// Each global name, and the library that it comes from.
const READY: [(&str, &str); 6] = [
    ("_", "lodash"),
    ("PriorityQueue", PRIORITY_QUEUE),
    ("MinPriorityQueue", PRIORITY_QUEUE),
    ("MaxPriorityQueue", PRIORITY_QUEUE),
    ("Queue", "@datastructures-js/queue"),
    ("Deque", "@datastructures-js/deque"),
];
/// With all that they depend on, so that nothing is left unpinned.
const PACKAGES: [&str; 7] = [
    "lodash@4.17.21",
    "@types/lodash@4.17.20",
    "@datastructures-js/priority-queue@6.3.5",
    "@datastructures-js/heap@4.3.7",
    "@datastructures-js/queue@4.3.0",
    "@datastructures-js/deque@1.0.8",
    "typescript@5.7.3",
];

/// `node_modules`, if the libraries are installed.
pub fn modules_folder() -> Option<PathBuf> {
    Some(installed(FOLDER)?.join("node_modules"))
}

/// The global names that `source` leaves to the website, each with its library.
pub fn ready_names(source: &Source) -> Vec<(&'static str, &'static str)> {
    let used = undeclared(source, READY.map(|(name, _)| name));
    READY.into_iter().filter(|(name, _)| used.contains(name)).collect()
}

/// The library behind a global name or an import's path.
pub fn library_of(word: &str) -> Option<&'static str> {
    let is_part = |library: &str| {
        word.strip_prefix(library).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    };
    READY.into_iter().find(|(name, library)| word == *name || is_part(library)).map(|it| it.1)
}

impl Needs for JavaScript {
    fn cores(&self) -> u32 {
        4
    }

    fn bundle(&self, _: &Toolchain) -> Option<Bundle> {
        let npm = Launch::new("npm")
            .args(["install", "--prefix=.", "--ignore-scripts", "--no-audit", "--no-fund"])
            .args(["--no-update-notifier", "--loglevel=error", "--save-exact"])
            .args(PACKAGES);
        let recipe = Recipe::default().file("package.json", "{}").step(npm);
        let names = vec!["lodash", "datastructures-js", "typescript"];
        Some(Bundle { folder: FOLDER.into(), names, recipe })
    }

    fn lacking_to_run(&self, error: &str, _: &str, _: &Toolchain) -> Option<Lacking> {
        let global = error
            .strip_prefix("ReferenceError: ")
            .and_then(|it| it.strip_suffix(" is not defined"));
        let path = || error.strip_prefix("Error: Cannot find module '")?.split('\'').next();
        let library = library_of(global.or_else(path)?)?;
        modules_folder().is_none().then(|| Lacking::library(library))
    }
}
