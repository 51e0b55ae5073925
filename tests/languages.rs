//! What differs by language is asked of a table. A test for one language in a shared file would give
//! a new language the other branch, with no word from the compiler.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

const ROWS: &str = "model/language.rs";
/// Each has a folder for every language, and a `languages.rs` that chooses among them.
const HOMES: [&str; 2] = ["language", "syntax"];

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|ending| ending == "rs")).collect()
}

/// Without its unit tests.
fn code_of(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned()
}

/// The variants of `Language`.
fn languages() -> Vec<String> {
    let code = code_of(&source_folder().join(ROWS));
    let body = code.split("pub enum Language {").nth(1).unwrap().split("\n}").next().unwrap();
    let variant = Regex::new(r"(?m)^    (\w+),$").unwrap();
    let languages = Vec::from_iter(variant.captures_iter(body).map(|found| found[1].to_owned()));
    assert!(languages.len() >= 7, "only {languages:?} were found");
    languages
}

#[test]
fn a_language_is_named_only_in_its_own_files() {
    let (source, mut strays) = (source_folder(), Vec::new());
    let files = rust_files(&source).into_iter().filter(|file| !file.ends_with("tests.rs"));
    let files = Vec::from_iter(files.map(|file| (code_of(&file), file)));
    for language in languages() {
        // After `Language::*` or `Language::{...}`, a variant could stand bare.
        let naming = Regex::new(&format!(r"\bLanguage::({language}\b|\*|\{{)")).unwrap();
        let mut allowed = vec![source.join(ROWS)];
        for home in HOMES.map(|home| source.join(home)) {
            allowed.extend([home.join("languages.rs"), home.join(language.to_lowercase())]);
        }
        for (code, file) in &files {
            if naming.is_match(code) && !allowed.iter().any(|place| file.starts_with(place)) {
                strays.push(format!("{} names {language}", file.display()));
            }
        }
    }
    assert_eq!(strays, [""; 0]);
}

#[test]
fn every_language_has_an_arm_of_its_own_in_each_table() {
    let choosers = HOMES.map(|home| format!("{home}/languages.rs"));
    for file in choosers.iter().map(String::as_str).chain([ROWS]) {
        let code = code_of(&source_folder().join(file));
        for language in languages() {
            let arm = Regex::new(&format!(r"(?m)^ +(Language|Self)::{language} =>")).unwrap();
            assert_eq!(arm.find_iter(&code).count(), 1, "the arms for {language} in {file}");
        }
    }
}

#[test]
fn every_language_is_in_the_list_of_all() {
    let code = code_of(&source_folder().join(ROWS));
    let list = code.split("pub const ALL").nth(1).unwrap().split("];").next().unwrap();
    let entry = Regex::new(r"Self::(\w+)").unwrap();
    assert_eq!(
        Vec::from_iter(entry.captures_iter(list).map(|found| found[1].to_owned())),
        languages()
    );
}
