//! A file's own examples, what a statement's words allow, and faults that must not be passed over.

use crate::in_every_language;
use crate::support::*;

/// Climbing Stairs, but for a fault that no input of the problem's own finds.
const RARE_FAULT: &str = "def climbStairs(n):\n a = b = 1\n for _ in range(n): a, b = b, a + b\n return a if n != len('x' * 23) * 2 else 0\n";
const DOUBLE: &str = "def double(a):\n return [2 * x for x in a if x < 50]\n";

pub fn example(input: &str, output: &str) -> String {
    format!("# Input: {input}\n# Output: {output}\n")
}

in_every_language!(a_files_example_runs_first);

fn a_files_example_runs_first(ending: &str) {
    let (desk, mark) = (Desk::new(), if ending == "py" { "#" } else { "//" });
    let code = any_reference("single-number", ending).unwrap();
    let comment = format!("{mark} Input: nums = [871,5,871]\n{mark} Output: 5\n");
    let result =
        desk.write(&format!("a.{ending}"), comment + &code).result(&format!("check a.{ending}"));
    assert_eq!([&result["problem"], &result["verdict"]], ["single-number", "accepted"]);
    assert_eq!(result["cases"][0]["name"], "example on line 1");
}

#[test]
fn every_command_but_grade_runs_it_however_the_problem_is_known() {
    if !speaks("py") {
        return;
    }
    let (desk, beyond) = (Desk::new(), example("n = 3", "3") + &example("n = 46", "1"));
    desk.write("a.py", format!("{beyond}{RARE_FAULT}")).write("c.yaml", "cases: [input: {n: 2}]");
    desk.write("stamped.py", format!("# kata: 70\n{}{RARE_FAULT}", example("n = 46", "1")));
    let commands = [
        "check",
        "check --problem 70",
        "check --cases c.yaml",
        "why --budget 0.01",
        "stress",
        "debug",
        "trace",
        "run",
    ];
    for command in commands {
        desk.kata(&format!("{command} a.py"))
            .exits(1)
            .says(&["expected 1, got 0", "past the problem's constraints"]);
    }
    desk.kata("check stamped.py").exits(1).says(&["example on line 2"]);
    desk.kata("grade a.py").exits(0);
}

#[test]
fn an_example_that_is_wrong_or_unreadable_is_never_the_codes_fault() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    desk.write("a.py", format!("# kata: 70\n{}{RARE_FAULT}", example("n = 4", "6")));
    desk.kata("check a.py").exits(2).says(&["not judged", "a.py:2", "the output 6", "it is 5"]);
    desk.kata("stress a.py").exits(2).says(&["a.py:2"]);
    desk.kata("list --status new").says(&["climbing-stairs"]);
    for stamp in ["# kata: 70", "#"] {
        desk.write("a.py", format!("{stamp}\n{}{RARE_FAULT}", example("n = [4", "5")));
        desk.kata("check a.py").exits(2).says(&["a.py:2: cannot read this example"]);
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
        desk.write("a.py", example("a = [1]", "[2]") + DOUBLE).kata("add a.py --id twice").exits(0);
        desk.write("bare.py", DOUBLE).write("s.txt", "Input: a = [1]\nOutput: [2]");
        desk.write(&path, desk.read(&path).replace(right, wrong));
        for command in ["check a.py", "check bare.py", "check bare.py --examples s.txt", "why a.py"]
        {
            let run = desk.kata(command);
            let place = run.exits(2).stderr.split(&format!("{file}:")).nth(1);
            assert!(place.is_some_and(|it| it.starts_with(char::is_numeric)), "{run:?}");
        }
        for command in ["next", "history", "grade bare.py --pack .home/pack"] {
            if file == "problem.yaml" {
                desk.kata(command).exits(2).says(&["problem.yaml:"]);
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
        |answer: &str| desk.write("a.py", format!("{comment}def halves(n): return {answer}"));
    for is_added in [false, true] {
        returning("[[3,4],[1,2]]").kata("check a.py").exits(1);
        returning("[[2,1],{4,3}]")
            .kata("check a.py")
            .exits(0)
            .says(&["items in each list may be in any order"]);
        desk.kata("check a.py --ignore-order=none").exits(1).never_says("may be in any order");
        desk.kata("add a.py").exits(if is_added { 2 } else { 0 });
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
    let with =
        |name: &str, body: &str| desk.write(name, format!("{comment}def top(a): return {body}"));
    with("last.py", "max((x, i) for i, x in enumerate(a))[1]");
    with("a.py", "a.index(max(a))").kata("add a.py").exits(0);
    for command in
        ["check a.py", "why a.py", "debug a.py", "stress a.py --against last.py --runs 100"]
    {
        desk.kata(command).exits(2).says(&["not judged", "yours is"]).never_says("wrong answer");
    }
    assert_eq!(desk.result("check a.py")["verdict"], "not-judged");
    desk.kata("list --status new").says(&["top"]);
    for body in ["a[9]", "None", "[0]"] {
        with("a.py", body).kata("check a.py").exits(1);
    }
}

#[test]
fn ctrl_c_ends_the_wait_for_a_statement() {
    let desk = Desk::new();
    let mut command = desk.write("a.py", DOUBLE).command("check a.py --examples -");
    let mut kata = command.stdin(std::process::Stdio::piped()).spawn().unwrap();
    // More than a pipe holds, so kata is reading by the time that it is written.
    let mut input = kata.stdin.take().unwrap();
    std::io::Write::write_all(&mut input, &vec![b' '; 200_000]).unwrap();
    interrupt(&kata);
    eventually("the end", || kata.try_wait().unwrap().is_some());
    assert_eq!(kata.wait().unwrap().code(), Some(130));
}
