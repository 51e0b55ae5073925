//! On every save, `watch` judges what `check` would.

use std::io::{BufRead, BufReader, Lines};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::own_examples::example;
use crate::support::*;
use crate::tmux::Terminal;

const NEXT: &str = "def after(n):\n return n + 1\n";
pub const SIGNATURE: &str =
    "signature: {name: after, params: [{name: n, type: int}], returns: int}";

pub struct Watching<'a> {
    desk: &'a Desk,
    pub kata: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl<'a> Watching<'a> {
    fn start(desk: &'a Desk, options: &str) -> (Self, Value) {
        Self::of(desk, "a.py", options)
    }

    /// With the first result.
    pub fn of(desk: &'a Desk, file: &str, options: &str) -> (Self, Value) {
        let mut command = desk.command(&format!("watch {file} --format json {options}"));
        let mut kata = command.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(kata.stdout.take().unwrap()).lines();
        let mut watching = Self { desk, kata, lines };
        let first = watching.next();
        (watching, first)
    }

    fn next(&mut self) -> Value {
        let line = self.lines.next().unwrap().unwrap();
        serde_json::from_str::<Value>(&line).unwrap()["results"][0].take()
    }

    pub fn save(&mut self, name: &str, text: impl AsRef<[u8]>) -> Value {
        self.desk.write(".swap", text);
        std::fs::rename(self.desk.path(".swap"), self.desk.path(name)).unwrap();
        self.next()
    }
}

impl Drop for Watching<'_> {
    fn drop(&mut self) {
        interrupt(&self.kata);
        self.kata.wait().unwrap();
    }
}

#[test]
fn a_change_to_what_the_file_is_judged_against_is_a_save() {
    if !speaks("py") {
        return;
    }
    let wrong = "cases: [{input: {n: 1}, expected: 3}]";
    let table = [
        ("--pack pack", "pack/problems/after/cases.yaml", wrong),
        ("--pack pack --poll", "pack/problems/after/cases.yaml", wrong),
        ("--pack pack --cases c.yaml", "c.yaml", wrong),
        ("--examples s.txt", "s.txt", "Input: n = 1\nOutput: 3"),
    ];
    for (options, file, changed) in table {
        let desk = Desk::new();
        desk.problem("after", SIGNATURE, &[json!({"input": {"n": 1}, "expected": 2})]);
        desk.write("a.py", NEXT).write(file, changed.replace('3', "2"));
        let (mut watching, first) = Watching::start(&desk, options);
        assert_eq!(first["verdict"], "accepted", "{options}");
        assert_eq!(watching.save(file, changed)["verdict"], "wrong-answer", "{options}");
    }
}

#[test]
fn another_problem_in_the_file_is_judged_and_recorded_as_itself() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let (mut watching, _) = Watching::start(desk.write("a.py", example("n = 1", "2") + NEXT), "");
    watching.save("a.py", example("n = 7", "49") + "def after(n):\n return n * n\n");
    watching.save("a.py", any_reference("single-number", "py").unwrap());
    watching.save("a.py", example("s = 'ab'", "2") + "def size(s):\n return len(s)\n");
    let history = desk.kata("history --format json").json();
    assert_eq!(
        each(&history["attempts"], "problem"),
        ["after", "after-2", "single-number", "size"]
    );
    assert_eq!(each(&history["attempts"], "verdict"), ["accepted"; 4]);
}

#[test]
fn a_checker_on_disk_serves_every_save() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let checker = "def check(n, answer, expected):\n return '' if answer > n else 'too small'";
    desk.problem(
        "after",
        &format!("{SIGNATURE}\nchecker: true"),
        &[json!({"input": {"n": 1}, "expected": 2})],
    );
    desk.write("pack/problems/after/checker.py", checker).write("a.py", NEXT);
    let (mut watching, _) = Watching::start(&desk, "--pack pack");
    for (step, verdict) in [("5", "accepted"), ("0", "wrong-answer"), ("7", "accepted")] {
        assert_eq!(watching.save("a.py", NEXT.replace('1', step))["verdict"], verdict);
    }
}

#[test]
fn help_that_cannot_be_recorded_says_so() {
    let desk = Desk::new();
    let Some(terminal) = Terminal::open(&desk).filter(|_| speaks("py")) else { return };
    let manifest = format!("{SIGNATURE}\nhints: [Add one.]");
    desk.problem("after", &manifest, &[json!({"input": {"n": 5}, "expected": 6})]);
    desk.write(".home/history.sqlite", "not a database").write("a.py", NEXT.replace('+', "-"));
    terminal.run("kata watch a.py --pack pack");
    terminal.wait_for("attempt was not recorded");
    terminal.press("h");
    assert!(terminal.wait_for("hint was not recorded").contains("Add one."));
    terminal.press("w");
    terminal.wait_for("help was not recorded");
}

#[test]
fn another_answer_is_no_failure_in_watch_or_in_a_mock() {
    let desk = Desk::new();
    let Some(terminal) = Terminal::open(&desk).filter(|_| speaks("py")) else { return };
    let manifest = format!("{SIGNATURE}\nseveral_answers: true");
    desk.problem("after", &manifest, &[json!({"input": {"n": 5}, "expected": 9})]);
    desk.write("a.py", NEXT);
    terminal.run("kata watch a.py --pack pack; echo watched $?");
    terminal.wait_for("yours is 6");
    terminal.press("q");
    terminal.wait_for("watched 2");

    terminal.run("kata mock after --pack pack --lang python; echo ended $?");
    terminal.wait_for("enter submit");
    desk.write("mock_after.py", example("n = 7", "11") + NEXT);
    terminal.wait_for("yours is 8");
    terminal.press("Enter");
    terminal.press("y");
    for question in ["time complexity", "space complexity"] {
        terminal.wait_for(question);
        terminal.press("Enter");
    }
    assert!(terminal.wait_for("ended 2").contains("not rated"));
    desk.kata("list --pack pack --status new").says(&["after"]);
}
