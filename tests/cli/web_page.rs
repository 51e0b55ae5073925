//! The page of `kata web`, in real browsers. The tests themselves are in `src/web/client/tests`.

use std::env;

use crate::support::*;

const CLIENT: &str = "src/web/client";

/// The program that `variable` names, or else the first of `names` that is installed.
fn browser(variable: &str, names: &[&str]) -> String {
    let installed = names.iter().find(|name| which::which(name).is_ok());
    env::var(variable).unwrap_or(installed.unwrap_or(&names[0]).to_string())
}

fn passes(file: &str) {
    let (variable, names) = match file {
        "firefox" => ("FIREFOX", ["firefox-esr", "firefox"]),
        _ => ("CHROMIUM", ["chromium", "chromium-browser"]),
    };
    let browser = browser(variable, &names);
    if !(has("node") && has(&browser) && speaks("py")) {
        return;
    }
    if !repo(CLIENT).join("node_modules/playwright-core").is_dir() {
        return skip(&format!("`npm ci` has not been run in {CLIENT}"));
    }
    let desk = Desk::new().with("KATA", KATA).with(variable, &browser);
    let mut node = desk.program("node");
    node.arg("--test-reporter=tap").arg(repo(&format!("{CLIENT}/tests/{file}.test.mjs")));
    let run = Run::from(node.output().unwrap());
    run.exits(0).says(&["# fail 0"]).never_says("# tests 0");
    run.stdout.lines().filter_map(|line| line.split_once("# SKIP ")).for_each(|it| skip(it.1));
}

macro_rules! files {
    ($($file:ident),*) => {
        const FILES: &[&str] = &[$(stringify!($file)),*];
        $(
            #[test]
            #[ignore = "full run"]
            fn $file() {
                passes(stringify!($file));
            }
        )*
    };
}

files!(
    editor, firefox, home, languages, learning, mock, place, saving, solving, strangers, tutorial
);

#[test]
fn every_file_of_tests_is_run() {
    let entries = std::fs::read_dir(repo(CLIENT).join("tests")).unwrap();
    let names = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let mut found: Vec<_> =
        names.filter_map(|name| Some(name.strip_suffix(".test.mjs")?.to_owned())).collect();
    found.sort();
    assert_eq!(found, FILES);
}
