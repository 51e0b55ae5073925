//! The built-in problems. `.ci/run` also puts them all through `kata verify`.

use std::fs;

use kata::app::{self, List, Selection, Show};
use kata::report::catalogue;
use serde_json::Value;

use super::stress;
use crate::support::*;

fn ids(topic: Option<&str>) -> Vec<String> {
    let selection = Selection { topic: topic.map(String::from), ..Selection::default() };
    let listing = app::list(&List { selection, ..List::default() }, &Desk::new().context).unwrap();
    listing.problems.iter().map(|problem| problem.summary.id.clone()).collect()
}

/// With the edge cases and the questions.
fn show(desk: &Desk, id: &str, ending: &str) -> Told {
    let request = Show { pack: None, problem: Some(id.into()), language: Some(language(ending)) };
    Told::new(app::show(&request, &desk.context), |page, shown| {
        catalogue::details(page, &shown.problem, true, true)
    })
}

fn files(folder: &str) -> Vec<String> {
    let names = fs::read_dir(repo(folder))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.contains('.')).map(|name| format!("{folder}/{name}")).collect()
}

#[test]
fn every_problem_is_complete() {
    let desk = Desk::new();
    for id in ids(None) {
        let manifest: Value =
            serde_yaml::from_str(&read(&format!("problems/{id}/problem.yaml"))).unwrap();
        let count = |key: &str| manifest[key].as_array().map_or(0, Vec::len);
        assert!(count("hints") >= 3 && count("edge_cases") * count("follow_ups") > 0, "{id}");
        assert!(manifest["variables"].is_object(), "{id}");
        assert!(!files(&format!("solutions/{id}/wrong")).is_empty(), "{id}");

        let is_in = |approach: &Value, ending: &str| {
            repo(&format!("solutions/{id}/{}.{ending}", text(&approach["id"]))).exists()
        };
        let mut approaches = manifest["approaches"].as_array().unwrap().iter();
        assert!(approaches.clone().all(|it| is_in(it, "py") || it["id"] == "simd"), "{id}");
        let is_offered_in_rust = show(&desk, &id, "rs").error.is_none();
        let is_everywhere = |it: &Value| {
            ["py", "java", "cpp", "js", "go", "ts"].iter().all(|ending| is_in(it, ending))
                && is_in(it, "rs") == is_offered_in_rust
        };
        assert!(approaches.any(|it| is_everywhere(it) && it["too_slow"] != true), "{id}");

        let shown = show(&desk, &id, "py");
        assert!(shown.error.is_none(), "{}", shown.text);
        let too_wide =
            shown.page.lines().find(|it| it.chars().count() > 80 && !it.contains("def "));
        assert_eq!(too_wide, None, "{id}");
    }
}

#[test]
#[ignore = "full run"]
fn stress_finds_the_known_wrong_answers() {
    let desk = Desk::new();
    for id in ["backtracking", "linked-list", "trees"].map(|it| ids(Some(it))).concat() {
        for file in files(&format!("solutions/{id}/wrong")) {
            if !speaks(file.rsplit('.').next().unwrap())
                || !read(&file).contains("verdict: wrong-answer")
            {
                continue;
            }
            let told = stress(&desk, &file, &read(&file));
            let result = told.fails().result();
            assert_eq!(
                (&result["problem"], &result["counterexample"]["unfinished"]),
                (&id.as_str().into(), &false.into()),
                "{file}"
            );
        }
    }
}
