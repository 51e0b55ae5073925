//! Which file a problem is opened in, and its examples.

use kata::app::{self, Stage};

use super::{folder, open};
use crate::support::*;
use crate::uses::wait;

const WRONG: &str = "def twoSum(nums, target): return [0, 0]";

fn file_in(desk: &Desk, ending: &str) -> String {
    open(desk, "two-sum", |it| it.language = Some(language(ending))).file
}

fn submit(desk: &Desk, file: &str, text: &str) -> Told {
    desk.write(file, text).check_with(file, text, |it| it.problem = Some("two-sum".into()))
}

fn solve_in(desk: &Desk, file: &str) {
    submit(desk, file, &any_reference("two-sum", "py").unwrap()).passes();
}

#[test]
fn the_first_visit_writes_a_starter_and_no_later_one_replaces_it() {
    let desk = Desk::new();
    let opened = open(&desk, "1", |it| it.language = Some(language("go")));
    assert_eq!((&*opened.file, opened.status), ("two_sum.go", Stage::New));
    assert_says(&desk.read("two_sum.go"), &["func twoSum", opened.placeholder]);
    desk.write("two_sum.go", "half").write("two_sum_copy.py", "").write("two_sum_ii.py", "");
    let opened = open(&desk, "two-sum", |_| {});
    assert_eq!(opened.content.text, "half");
    assert_eq!(opened.files, ["two_sum.go", "two_sum_copy.py"]);
}

#[test]
fn the_terminal_can_tell_which_of_two_problems_a_starter_is_for() {
    let desk = Desk::new();
    for problem in ["two-sum", "two-sum-ii-input-array-is-sorted"] {
        let opened = open(&desk, problem, |it| it.language = Some(language("rs")));
        assert_eq!(desk.check(&opened.file, &opened.content.text).result()["problem"], problem);
    }
}

#[test]
fn a_file_that_could_not_be_judged_is_not_written() {
    let desk = Desk::new();
    for (problem, file, words) in [
        ("two-sum", "a.txt", "no language"),
        ("two-sum", "../a.py", "is not the name"),
        ("clone-graph", "a.rs", "Rust"),
    ] {
        let request =
            app::Open { problem: problem.into(), file: Some(file.into()), ..Default::default() };
        Told::data(app::open(&folder(&desk), &request, &desk.context)).is_refused().says(&[words]);
    }
    assert!(folder(&desk).names().unwrap().is_empty());
}

#[test]
fn each_language_goes_on_in_its_own_file_until_a_review() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    submit(&desk, "mine.py", WRONG).fails();
    assert_eq!(file_in(&desk, "py"), "mine.py");
    desk.write("mine.py", "def climbStairs(n): return 1");
    assert_eq!(file_in(&desk, "py"), "two_sum.py");

    solve_in(&desk, "two_sum.py");
    assert!(open(&desk, "two-sum", |_| {}).is_done);
    for _ in 0..2 {
        assert_eq!([file_in(&desk, "go"), file_in(&desk, "py")], ["two_sum.go", "two_sum.py"]);
    }
    let early = open(&desk, "two-sum", |it| it.review = true);
    assert_eq!(early.file, "two_sum_review.py");
    assert_says(&early.content.text, &[early.placeholder]);
}

#[test]
fn a_review_never_opens_an_earlier_solution() {
    if !speaks("py") || !speaks("js") {
        return;
    }
    let desk = Desk::new();
    solve_in(&desk, "two_sum.py");
    wait(&desk, 60);
    let due = open(&desk, "two-sum", |_| {});
    assert_eq!((&*due.file, due.status, due.is_done), ("two_sum_review.py", Stage::Due, false));
    submit(&desk, "again.js", "var twoSum = function(nums, target) { return [0, 0]; };").fails();
    assert_eq!([file_in(&desk, "js"), file_in(&desk, "py")], ["again.js", "two_sum_review.py"]);

    solve_in(&desk, "two_sum_review.py");
    assert_eq!(file_in(&desk, "py"), "two_sum_review.py");
    wait(&desk, 900);
    assert_eq!(file_in(&desk, "py"), "two_sum_review_2.py");
}

/// Without what only lays an input out.
fn bare(text: &str) -> String {
    text.chars().filter(|it| !it.is_whitespace() && *it != ',').collect()
}

#[test]
#[ignore = "full run"]
fn every_problem_has_its_statements_examples_and_they_can_be_read_again() {
    let (desk, mut faults) = (Desk::new(), Vec::new());
    for listed in &app::list(&Default::default(), &desk.context).unwrap().problems {
        let id = &listed.summary.id;
        let opened = open(&desk, id, |it| it.language = Some(language("py")));
        let shown = Vec::from_iter(opened.examples.iter().map(|it| bare(&it.input)));
        let statement = &opened.problem.about.statement;
        let stated = statement.split("Input:").skip(1).filter_map(|it| it.split_once("Output:"));
        // The website's cases have a name of their own for this one parameter.
        let named = |input: &str| match &**id {
            "encode-and-decode-strings" => input.replacen("strs", "dummy_input", 1),
            _ => input.to_owned(),
        };
        let stated = Vec::from_iter(stated.map(|(input, _)| bare(&named(input))));
        // Such a statement has a table of calls, which is the first practice case.
        let is_in_table = |example: &str| {
            let mut rest = bare(statement);
            example.lines().map(bare).all(|call| {
                rest.find(&call).map(|at| rest = rest.split_off(at + call.len())).is_some()
            })
        };
        let is_right = match (opened.examples.first(), stated.len()) {
            (None, _) => false,
            (Some(first), 0) => is_in_table(&first.input),
            _ => shown == stated,
        };
        faults.extend((!is_right).then(|| format!("{id}: {shown:?}, and not {stated:?}")));

        for example in &opened.examples {
            faults.extend(example.answer.is_none().then(|| format!("{id}: an answer is missing")));
            let keep = |keep| {
                let (problem, input) = (id.clone(), example.input.clone());
                app::keep_case(&app::KeepCase { pack: None, problem, input, keep }, &desk.context)
            };
            assert_eq!(keep(true).expect(id).inputs, [&*example.input], "{id}");
            assert!(keep(false).unwrap().inputs.is_empty());
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
