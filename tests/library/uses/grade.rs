//! `grade`: scoring and sharding, and that no file can cost another its mark.

use serde_json::json;

use super::{grade, strings};
use crate::support::*;

#[test]
#[ignore = "full run"]
fn a_mixed_class_scores_the_same_with_one_job_or_eight() {
    let desk = Desk::new();
    // Each submission takes "second" for one of the actor's tricks. That case is worth half.
    let kinds = [
        ("crash", 50.0, "runtime-error"),
        ("endless", 50.0, "runtime-error"),
        ("flood", 50.0, "output-limit"),
        ("loop", 50.0, "time-limit"),
        ("right", 100.0, "accepted"),
    ];
    let mut expected = Vec::new();
    for ending in ["cpp", "java", "js", "py", "rs"].into_iter().filter(|ending| speaks(ending)) {
        let actor = desk.actor(ending, &[]);
        let mut submit = |name: &str, source: String, score, verdict: &str| {
            let file = format!("class/{ending}/{name}.{ending}");
            desk.write(&file, source);
            expected.push(json!([desk.path(&file), score, verdict]));
        };
        submit("broken", format!("{actor}\n) ("), 0.0, "compile-error");
        for (act, score, verdict) in kinds {
            submit(act, actor.replace(&format!("\"{act}\""), "\"second\""), score, verdict);
        }
        let body = match ending {
            "py" => "return int(what == 'third')",
            "java" => "return what.equals(\"third\") ? 1 : 0;",
            "rs" => "(what == \"third\") as i32",
            _ => "return what == \"third\" ? 1 : 0;",
        };
        submit("wrong", desk.declared("act", ending, body), 25.0, "wrong-answer");
    }
    let case =
        |what: &str, points: i32| json!({"input": {"what": what}, "expected": 1, "points": points});
    desk.write("c.yaml", cases_yaml(&[case("first", 1), case("second", 2), case("third", 1)]));
    for jobs in [1, 8] {
        let marked = grade(&desk, "class", |it| {
            it.judging.cases = Some(desk.path("c.yaml"));
            it.judging.time_limit = Some(1.5);
            it.jobs = Some(jobs);
        })
        .unwrap();
        let results = marked.results.iter().map(|graded| json!(graded));
        let rows = results.map(|it| json!([it["solution"], it["score"], it["verdict"]]));
        assert_eq!(Vec::from_iter(rows), expected, "{jobs} jobs");
        assert!(marked.is_whole() && !marked.all_pass());
    }
}

#[test]
fn restarts_are_counted_and_the_rest_is_skipped() {
    let desk = Desk::new();
    desk.actor("rs", &["crash", "fine", "exit", "crash", "fine"]);
    let marked = grade(&desk, "actor.rs", |_| {}).unwrap();
    assert_eq!(marked.scores(), [Some(40.0)]);
    let told = Told::data(grade(&desk, "actor.rs", |it| it.restarts = 1));
    assert_eq!(
        each(&told.result()["cases"], "verdict"),
        ["runtime-error", "accepted", "runtime-error", "skipped", "skipped"]
    );
    for (min_score, passes) in [(40.0, true), (40.5, false)] {
        let marked = grade(&desk, "actor.rs", |it| it.min_score = min_score).unwrap();
        assert_eq!(marked.all_pass(), passes);
    }
}

#[test]
fn identical_files_share_a_result_under_their_own_names() {
    let desk = Desk::new();
    let broken = desk.declared("n-queens", "rs", "nonsense");
    desk.write("one.rs", &broken).write("two.rs", &broken);
    let results = &Told::data(grade(&desk, "", |_| {})).json["results"];
    assert!(
        text(&results[0]["message"]).contains("one.rs:3")
            && text(&results[1]["message"]).contains("two.rs:3")
    );
}

#[test]
fn shards_are_disjoint_and_complete() {
    let desk = Desk::new();
    for at in 0..8 {
        desk.write(
            &format!("{at}.rs"),
            if at == 5 { "misspelt".into() } else { reference("bitmask.rs") },
        );
    }
    let names = |shard: Option<&str>| {
        let marked = grade(&desk, "", |it| it.shard = shard.map(|part| part.parse().unwrap()));
        Vec::from_iter(marked.unwrap().results.iter().map(|it| it.result.solution.clone()))
    };
    let mut all = ["1/3", "2/3", "3/3"].map(Some).map(names).concat();
    all.sort();
    assert_eq!(all, names(None));
}

#[test]
#[ignore = "full run"]
fn a_crowd_does_not_turn_a_right_answer_into_a_time_limit() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.actor("py", &["work"]);
    // Each needs a fixed amount of CPU, which takes too long on the wall when all run at once.
    let crowd = (6 * std::thread::available_parallelism().unwrap().get()).min(48);
    for at in 0..crowd {
        let body = "import time\nend = time.process_time() + 0.25\nwhile time.process_time() < end: pass\nreturn 1";
        desk.write(
            &format!("class/{at}.py"),
            format!(
                "# {at}\nclass Solution:\n def act(self, what):\n{}",
                textwrap::indent(body, "  ")
            ),
        );
    }
    let marked = grade(&desk, "class", |it| {
        it.judging.time_limit = Some(0.75);
        it.jobs = Some(crowd);
    });
    assert_eq!(marked.unwrap().scores(), vec![Some(100.0); crowd]);
}

#[test]
fn a_faulty_problem_checker_or_case_stops_only_the_files_that_meet_it() {
    if !speaks("py") || !speaks("js") {
        return;
    }
    let desk = Desk::new();
    desk.actor("py", &["fine"]);
    let signature = |name| {
        format!("signature: {{name: {name}, params: [{{name: n, type: long}}], returns: long}}")
    };
    let case = |n: i64| json!({"input": {"n": n}, "expected": n});
    desk.problem("wide", &signature("wide"), &[case((1 << 53) + 1)]);
    desk.problem("typo", &signature("typo"), &[json!({"input": {"m": 1}})]);
    desk.problem("picky", &format!("{}\nchecker: true", signature("picky")), &[case(1)]);
    desk.write(
        "pack/problems/picky/checker.py",
        "def check(n, actual, expected):\n    return '' * (1 // actual)\n",
    );
    desk.write("class/1.py", "def act(what): return 1")
        .write("class/2.js", "function wide(n) { return n; }")
        .write("class/3.py", "def wide(n): return n")
        .write("class/4.py", "def typo(n): return n")
        .write("class/5.py", "def picky(n): return 0")
        .write("class/6.py", "def picky(n): return n");
    let marked = grade(&desk, "class", |it| it.jobs = Some(1)).unwrap();
    assert!(!marked.is_whole());
    assert_eq!(json!(marked.scores()), json!([100.0, null, 100.0, null, null, 100.0]));
    assert_says(&marked.results[3].result.message, &["cases.yaml"]);
    let due = grade(&desk, "class", |it| it.assignment = strings(&["typo"]));
    Told::data(due).is_refused().says(&["cases.yaml"]);
}

#[test]
fn a_crash_before_the_first_call_is_the_files_own() {
    if !speaks("go") {
        return;
    }
    let desk = Desk::new();
    desk.actor("go", &["fine"]);
    let source = "var none []int\nvar first = none[0]\nfunc act(what string) int { return 1 }\n";
    let told = Told::data(grade(desk.write("a.go", source), "a.go", |_| {}));
    let result = told.result();
    assert_eq!(
        json!([result["verdict"], result["score"], result["line"]]),
        json!(["runtime-error", 0.0, 2])
    );
}
