//! Imports point down the list of modules in `docs/architecture.md`, and never up.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

#[test]
fn imports_point_down() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let table = page.split("## ").find(|section| section.starts_with("Modules")).unwrap();
    let modules: Vec<_> =
        table.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    let folders =
        fs::read_dir(root.join("src")).unwrap().filter(|it| it.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), modules.len(), "the page must list every module");

    let import = Regex::new(r"\bcrate::(\w+)").unwrap();
    let mut upward = Vec::new();
    for (level, module) in modules.iter().enumerate() {
        for file in rust_files(&root.join("src").join(module)) {
            let text = fs::read_to_string(&file).unwrap();
            // A unit test may take its data from anywhere.
            let code = text.split("#[cfg(test)]\nmod tests").next().unwrap();
            for found in
                import.captures_iter(code).filter(|found| modules[..level].contains(&&found[1]))
            {
                upward.push(format!("{} imports {}", file.display(), &found[1]));
            }
        }
    }
    assert_eq!(upward, [""; 0]);
}
