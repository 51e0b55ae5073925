//! The built-in problems. `.ci/run` also puts them all through `kata verify`.

use std::fs;

use serde_json::Value;

use crate::support::*;

fn ids(options: &str) -> Vec<String> {
    each(&Desk::new().kata(&format!("list {options} --format json")).json()["problems"], "id")
        .into_iter()
        .map(|id| text(id).to_owned())
        .collect()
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
    for id in ids("") {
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
        let is_offered_in_rust = desk.kata(&format!("show {id} --lang rust")).code == Some(0);
        let is_everywhere = |it: &Value| {
            ["py", "java", "cpp", "js", "go", "ts"].iter().all(|ending| is_in(it, ending))
                && is_in(it, "rs") == is_offered_in_rust
        };
        assert!(approaches.any(|it| is_everywhere(it) && it["too_slow"] != true), "{id}");

        let shown = desk.kata(&format!("show {id} --edge-cases --questions --lang python"));
        let too_wide = shown
            .exits(0)
            .stdout
            .lines()
            .find(|it| it.chars().count() > 80 && !it.contains("def "));
        assert_eq!(too_wide, None, "{id}");
    }
}

#[test]
fn stress_finds_the_known_wrong_answers() {
    let desk = Desk::new();
    for id in
        ["backtracking", "linked-list", "trees"].map(|it| ids(&format!("--topic {it}"))).concat()
    {
        for file in files(&format!("solutions/{id}/wrong")) {
            if !speaks(file.rsplit('.').next().unwrap())
                || !read(&file).contains("verdict: wrong-answer")
            {
                continue;
            }
            let run = Run::from(
                desk.command("stress --budget 600 --format json")
                    .arg(repo(&file))
                    .output()
                    .unwrap(),
            );
            let result = &run.exits(1).json()["results"][0];
            assert_eq!(
                (&result["problem"], &result["counterexample"]["unfinished"]),
                (&id.as_str().into(), &false.into()),
                "{file}"
            );
        }
    }
}
