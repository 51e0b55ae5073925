//! The built-in problems. `.ci/run` also puts them all through `kata verify`.

use std::fs;

use crate::support::*;

fn ids() -> Vec<String> {
    each(&Desk::new().kata("list --format json").json()["problems"], "id")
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
fn the_track_is_complete_and_in_learning_order() {
    let (desk, ids) = (Desk::new(), ids());
    assert_eq!(
        (ids.len(), &*ids[0], &*ids[12], &*ids[14]),
        (27, "subsets", "n-queens", "sudoku-solver")
    );
    for id in ids {
        let references = files(&format!("solutions/{id}"));
        let in_rust =
            if desk.kata(&format!("show {id} --lang rust")).code == Some(0) { 2 } else { 0 };
        let others = [".java", ".cpp", ".js", ".go", ".ts"].map(|ending| (ending, 1));
        for (ending, least) in [(".rs", in_rust)].into_iter().chain(others) {
            assert!(
                references.iter().filter(|file| file.ends_with(ending)).count() >= least,
                "{id}{ending}"
            );
        }
        let explained = desk.kata(&format!("solutions {id} --lang py --format json")).json();
        for solution in explained["solutions"].as_array().unwrap() {
            assert!(
                solution["language"] == "python" || solution["approach"] == "simd",
                "{solution}"
            );
        }
        assert!(files(&format!("solutions/{id}/wrong")).len() >= 2, "{id}");
        let shown = desk.kata(&format!("show {id} --edge-cases --questions"));
        assert!(
            shown.exits(0).stdout.lines().all(|line| line.chars().count() <= 80),
            "{}",
            shown.stdout
        );
        desk.kata(&format!("hint {id}")).says(&["Hint 1 of"]);
    }
}

#[test]
fn stress_finds_every_known_wrong_answer() {
    let desk = Desk::new();
    for id in ids() {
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
