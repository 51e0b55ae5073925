//! The main job, and the commands around it.

use crate::in_every_language;
use crate::support::*;

in_every_language!(the_references_pass_every_case);

fn the_references_pass_every_case(ending: &str) {
    let desk = Desk::new();
    let results =
        &desk.kata(&format!("run --all --lang {ending} --format json")).exits(0).json()["results"];
    assert_eq!(each(results, "approach"), ["board_scan", "conflict_sets", "bitmask"]);
    assert_eq!(each(results, "passed"), [9; 3]);
    assert!(each(&results[0]["cases"], "time_ns").iter().all(|time| time.as_u64() > Some(0)));
    desk.kata(&format!("doctor --lang {ending}")).exits(0).says(&["passes"]);
}

#[test]
fn no_arguments_run_the_main_job() {
    let run = Desk::new().kata("");
    run.exits(0).says(&[
        "N-Queens",
        "LeetCode 51",
        "O(n!·n)",
        "Space leaves out the answer",
        "3 solutions on 5 cases",
    ]);
    assert!(run.stdout.lines().all(|line| line.chars().count() <= 80));
    let cases = &Desk::new().result("")["cases"];
    assert_eq!(each(cases, "name"), ["n=1", "n=2", "n=3", "n=4", "n=8"]);
}

#[test]
#[ignore = "full run"]
fn files_come_first_beside_the_references_of_their_language() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.write("b.py", reference("bitmask.py"))
        .write("a.py", reference("bitmask.py").replace("\"Q\"", "\"q\""));
    let results = &desk.kata("run n-queens b.py a.py --format json").exits(1).json()["results"];
    assert_eq!(each(results, "solution")[..2], ["b.py", "a.py"]);
    assert_eq!(each(results, "language"), ["python"; 5]);
    desk.kata("run a.py").exits(1).says(&["wrong answer on n=1", "1 missing", "1 unexpected"]);
}

#[test]
fn own_cases_may_pass_the_constraints_and_leave_out_the_answer() {
    let desk = Desk::new();
    desk.write("a.rs", declared(&desk, "n-queens", "rs", "vec![]"))
        .write("c.yaml", "cases:\n- input: {n: 12}");
    let run = desk.kata("check a.rs --cases c.yaml --format json");
    run.exits(1).says(&["note: case n=12 goes past the problem's constraints"]);
    assert_eq!(run.json()["results"][0]["cases"][0]["missing"], 14_200);
}

#[test]
#[ignore = "full run"]
fn cxx_may_carry_linker_flags() {
    if speaks("cpp") {
        let desk = Desk::new().with("CXX", "g++ -Wl,-rpath,/nowhere -lm");
        desk.write("a.cpp", reference("bitmask.cpp")).kata("check a.cpp").exits(0);
    }
}

#[test]
fn python_stands_in_for_python3() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new().with("KATA_CACHE", "cache");
    let real = Run::from(
        desk.program("python3").args(["-c", "import sys; print(sys.executable)"]).output().unwrap(),
    );
    desk.write("bin/.keep", "").write("a.py", reference("bitmask.py"));
    std::os::unix::fs::symlink(real.stdout.trim(), desk.path("bin/python")).unwrap();
    desk.with("PATH", "bin").kata("check a.py").exits(0);
}

#[test]
fn the_catalogue_and_the_help() {
    let desk = Desk::new();
    assert!(
        each(&desk.kata("list --format json").json()["problems"], "id")
            .contains(&&"n-queens".into())
    );
    desk.kata("show n-queens --lang java")
        .exits(0)
        .says(&["public List<List<String>> solveNQueens(int n)"]);
    desk.kata("completions bash").exits(0).says(&["complete", "--time-limit"]);
    let help = desk.kata("--help").stdout;
    let listed = help.lines().take_while(|line| *line != "Options:");
    let commands: Vec<_> = listed
        .filter(|line| line.starts_with("  ") && !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert!(["start", "check", "grade", "completions"].iter().all(|it| commands.contains(it)));
    for command in commands {
        desk.kata(&format!("{command} --help")).exits(0).says(&["Examples:"]);
    }
}
