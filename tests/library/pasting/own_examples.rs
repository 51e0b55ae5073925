//! A file's own examples, what a statement's words allow, and faults that must not be passed over.

use kata::app::{self, Code, Judging, OneCase, Stage, Subject};
use kata::model::Order;
use kata::report;

use super::calls::*;
use crate::in_every_language;
use crate::support::*;

/// Climbing Stairs, but for a fault that no input of the problem's own finds.
const RARE_FAULT: &str = "def climbStairs(n):\n a = b = 1\n for _ in range(n): a, b = b, a + b\n return a if n != len('x' * 23) * 2 else 0\n";
const DOUBLE: &str = "def double(a):\n return [2 * x for x in a if x < 50]\n";

in_every_language!(a_files_example_runs_first);

fn a_files_example_runs_first(ending: &str) {
    let (desk, mark) = (Desk::new(), if ending == "py" { "#" } else { "//" });
    let code = any_reference("single-number", ending).unwrap();
    let comment = format!("{mark} Input: nums = [871,5,871]\n{mark} Output: 5\n");
    let told = desk.check(&format!("a.{ending}"), &(comment + &code));
    assert_eq!(told.passes().result()["problem"], "single-number");
    assert_eq!(told.result()["cases"][0]["name"], "example on line 1");
}

const FAILS_BEYOND: [&str; 2] = ["expected 1, got 0", "past the problem's constraints"];

/// Only its second example shows the fault.
fn with_example_beyond(desk: &Desk) -> Subject {
    saved(desk, "a.py", &(example("n = 3", "3") + &example("n = 46", "1") + RARE_FAULT))
}

#[test]
fn every_command_but_grade_runs_it_however_the_problem_is_known() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let subject = with_example_beyond(&desk);
    let mut with_cases = subject.clone();
    with_cases.judging.cases = Some(desk.write("c.yaml", "cases: [input: {n: 2}]").path("c.yaml"));
    let traced = app::trace(&subject, &OneCase::Failing, &desk.context);
    for told in [
        check(&desk, &subject),
        check(&desk, &with_problem(subject.clone(), "70")),
        check(&desk, &with_cases),
        why(&desk, &subject, Some(0.01)),
        stress(&desk, &subject, |_| {}),
        debug(&desk, &subject, OneCase::Failing),
        Told::new(traced, |page, traced| report::trace::draw(page, traced, false)),
    ] {
        told.fails().says(&FAILS_BEYOND);
    }
    let stamped = format!("# kata: 70\n{}{RARE_FAULT}", example("n = 46", "1"));
    desk.check("stamped.py", &stamped).fails().says(&["example on line 2"]);
    grade(&desk, "a.py", Judging::default()).passes();
}

#[test]
#[ignore = "full run"]
fn it_runs_beside_the_references_too() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let words = vec![with_example_beyond(&desk).code.name.into()];
    let timed = app::run(&app::LineUp { words, ..Default::default() }, false, &desk.context);
    Told::new(timed, report::run::draw).fails().says(&FAILS_BEYOND);
}

#[test]
fn an_example_that_is_wrong_or_unreadable_is_never_the_codes_fault() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let wrong = desk.subject("a.py", &format!("# kata: 70\n{}{RARE_FAULT}", example("n = 4", "6")));
    check(&desk, &wrong).is("not-judged").says(&[
        "not judged",
        "a.py:2",
        "the output 6",
        "it is 5",
    ]);
    stress(&desk, &wrong, |_| {}).is_refused().says(&["a.py:2"]);
    list(&desk, &[Stage::New]).says(&["climbing-stairs"]);
    for stamp in ["# kata: 70", "#"] {
        let source = format!("{stamp}\n{}{RARE_FAULT}", example("n = [4", "5"));
        desk.check("a.py", &source).is_refused().says(&["a.py:2: cannot read this example"]);
    }
}

#[test]
fn a_slip_in_the_personal_pack_stops_with_its_line() {
    if !speaks("py") {
        return;
    }
    let slips = [
        ("cases.yaml", "expected", "expectd"),
        ("problem.yaml", "overflow", "overflw"),
        ("problem.yaml", "  name:", "  nme:"),
        ("problem.yaml", "title: ", "title: ["),
    ];
    for (file, right, wrong) in slips {
        let (desk, path) = (Desk::new(), format!(".home/pack/problems/twice/{file}"));
        let pasted = saved(&desk, "a.py", &(example("a = [1]", "[2]") + DOUBLE));
        add(&desk, &pasted, Some("twice")).is_done();
        let bare = saved(&desk, "bare.py", DOUBLE);
        let stated = with_statement(&desk, bare.clone(), "Input: a = [1]\nOutput: [2]");
        desk.write(&path, desk.read(&path).replace(right, wrong));
        for told in [
            check(&desk, &pasted),
            check(&desk, &bare),
            check(&desk, &stated),
            why(&desk, &pasted, None),
        ] {
            let place = told.is_refused().text.split(&format!("{file}:")).nth(1);
            assert!(place.is_some_and(|it| it.starts_with(char::is_numeric)), "{}", told.text);
        }
        if file == "problem.yaml" {
            for told in
                [next(&desk), history(&desk), grade(&desk, "bare.py", with_personal_pack(&desk))]
            {
                told.is_refused().says(&["problem.yaml:"]);
            }
        }
    }
}

#[test]
fn the_order_that_is_free_is_said_and_can_be_fixed_again() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let comment = "# The values within each half may come in any order.\n".to_owned()
        + &example("n = 4", "[[1,2],[3,4]]");
    let returning =
        |answer: &str| saved(&desk, "a.py", &format!("{comment}def halves(n): return {answer}"));
    for is_added in [false, true] {
        check(&desk, &returning("[[3,4],[1,2]]")).fails();
        let mixed = returning("[[2,1],{4,3}]");
        check(&desk, &mixed).passes().says(&["items in each list may be in any order"]);
        let mut fixed = mixed.clone();
        fixed.judging.pasting.order = Some(Order::Fixed);
        check(&desk, &fixed).fails().never_says("may be in any order");
        let added = add(&desk, &mixed, None);
        if is_added {
            added.is_refused()
        } else {
            added.is_done()
        };
    }
}

#[test]
fn another_answer_is_shown_and_not_rated_but_an_impossible_one_fails() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let comment = "# Find a largest value, and return the position of any of them.\n".to_owned()
        + &example("a = [8,1,8]", "2");
    let returning = |body: &str| format!("{comment}def top(a): return {body}");
    let last = Code::new("last.py", returning("max((x, i) for i, x in enumerate(a))[1]"));
    let first = saved(&desk, "a.py", &returning("a.index(max(a))"));
    add(&desk, &first, None).is_done();
    for told in [
        check(&desk, &first),
        why(&desk, &first, None),
        debug(&desk, &first, OneCase::Failing),
        stress(&desk, &first, |it| (it.against, it.runs) = (Some(last), 100)),
    ] {
        told.is("not-judged").says(&["not judged", "yours is"]).never_says("wrong answer");
    }
    list(&desk, &[Stage::New]).says(&["top"]);
    for body in ["a[9]", "None", "[0]"] {
        check_saved(&desk, "a.py", &returning(body)).fails();
    }
}
