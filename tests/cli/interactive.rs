//! `watch` and `mock`, in a real terminal and without one.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::*;
use crate::tmux::Terminal;

/// As many editors save: a new file, renamed over the old.
fn save(desk: &Desk, name: &str, text: impl AsRef<[u8]>) {
    desk.write(".swap", text);
    std::fs::rename(desk.path(".swap"), desk.path(name)).unwrap();
}

fn verdicts(desk: &Desk) -> Vec<String> {
    each(&desk.kata("history --format json").json()["attempts"], "verdict")
        .into_iter()
        .map(|v| text(v).to_owned())
        .collect()
}

#[test]
fn an_evening_of_watching() {
    let desk = Desk::new();
    let Some(terminal) = Terminal::open(&desk) else { return };
    terminal.run("stty -g > before; kata start n-queens --lang rust && kata watch n_queens.rs --time-limit 900; echo ended $?");
    assert!(!terminal.wait_for("Ready when you are").contains("error"));

    save(&desk, "n_queens.rs", read("solutions/n-queens/wrong/unchecked_anti_diagonal.rs"));
    let screen = terminal.wait_for("wrong answer on n=2");
    assert!(screen.contains("n=1 now passes") && screen.contains("Likely:"), "{screen}");
    terminal.press("h");
    assert!(terminal.wait_for("Hint 1 of 3").contains("wrong answer on n=2"));
    terminal.press("s");
    terminal.wait_for("A chess queen");

    let pid = desk.path("pid");
    let body = format!(
        "std::fs::write({pid:?}, format!(\"{{}}\\n\", std::process::id())).unwrap();\nloop {{}}"
    );
    save(&desk, "n_queens.rs", declared(&desk, "n-queens", "rs", &body));
    eventually("the loop to start", || pid.exists() && desk.read("pid").ends_with('\n'));
    save(&desk, "n_queens.rs", "fn nothing() {}");
    terminal.wait_for("has no function");
    assert!(!is_alive(&desk.read("pid")));
    save(&desk, "n_queens.rs", declared(&desk, "n-queens", "rs", "unknown"));
    assert!(!terminal.wait_for("compile error").contains("pass"));

    desk.write("n_queens.rs", reference("bitmask.rs"));
    terminal.wait_for("accepted: 9 of 9");
    terminal.press("q");
    assert!(terminal.wait_for("ended 0").contains("Wrote n_queens.rs"));
    terminal.assert_restored();
    assert_eq!(verdicts(&desk), ["runtime-error", "wrong-answer", "compile-error", "accepted"]);
}

#[test]
fn json_keeps_prints_whole_under_github_actions() {
    let desk = Desk::new().with("GITHUB_ACTIONS", "true");
    desk.write("a.rs", declared(&desk, "n-queens", "rs", r###"print!("##[error]"); vec![]"###));
    for command in ["check", "watch"] {
        let out = std::fs::File::create(desk.path("out")).unwrap();
        let mut kata =
            desk.command(&format!("{command} a.rs --format json")).stdout(out).spawn().unwrap();
        let document = || serde_json::from_str::<serde_json::Value>(&desk.read("out"));
        eventually("a document", || document().is_ok());
        interrupt(&kata);
        kata.wait().unwrap();
        assert_eq!(document().unwrap()["results"][0]["cases"][0]["stdout"], "##[error]");
        assert!(!desk.read("out").contains("##["));
    }
}

#[test]
fn without_a_terminal_each_save_gets_one_block() {
    for flag in ["", "--poll"] {
        let desk = Desk::new();
        desk.write("a.rs", reference("bitmask.rs"));
        let mut watch =
            desk.command(&format!("watch a.rs {flag}")).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut outcomes = lines
            .inspect(|line| assert!(!line.contains('\x1b')))
            .filter(|line| line.contains("cases passed"));
        assert!(outcomes.next().unwrap().contains("accepted"));
        // Neither a read nor a neighbour is a save.
        desk.write("b.rs", desk.read("a.rs"));
        save(&desk, "a.rs", read("solutions/n-queens/wrong/unchecked_anti_diagonal.rs"));
        assert!(outcomes.next().unwrap().contains("wrong answer"));
        interrupt(&watch);
        assert_eq!((outcomes.next(), watch.wait().unwrap().code()), (None, Some(130)));
    }
}

#[test]
#[ignore = "full run"]
fn a_whole_mock_with_an_interruption() {
    let desk = Desk::new();
    let Some(terminal) = Terminal::open(&desk) else { return };
    terminal.run("stty -g > before; kata mock n-queens --lang rust; echo first $?");
    let screen = terminal.wait_for("A chess queen");
    assert!(screen.contains(" left") && !screen.contains("backtracking"), "{screen}");
    terminal.press("h");
    terminal.wait_for("Hint 1 of 3");
    save(&desk, "mock_n_queens.rs", read("solutions/n-queens/wrong/unchecked_anti_diagonal.rs"));
    let screen = terminal.wait_for("wrong answer on n=2");
    assert!(!screen.contains("Likely") && !screen.contains("diagonal"), "{screen}");
    save(&desk, "mock_n_queens.rs", reference("conflict_sets.rs"));
    terminal.wait_for("accepted: 5 of 5");
    terminal.press("C-c");
    terminal.wait_for("first 130");

    terminal.run("kata mock --lang python");
    terminal.wait_for("is paused in Rust");
    terminal.run("kata mock; echo second $?");
    terminal.wait_for("enter submit");
    terminal.press("Enter");
    terminal.wait_for("It is final");
    terminal.press("y");
    assert!(terminal.wait_for("time complexity").contains("9 of 9"));
    terminal.run("no idea");
    terminal.wait_for("write a formula");
    for key in ["C-u", "(nk)", "Home", "O", "End", "Left", "Left", "*"] {
        terminal.press(key);
    }
    terminal.tmux(&["set-buffer", ", as each row\nhas k tries"]);
    terminal.press("C-e");
    terminal.tmux(&["paste-buffer", "-p"]);
    terminal.wait_for("O(n*k), as each row has k tries▏");
    terminal.press("Enter");
    terminal.wait_for("space complexity");
    terminal.run("O(n^2)");
    assert!(terminal.wait_for("only the number of boards").contains("time O(n*k): cannot tell"));
    terminal.run("keep a counter");
    terminal.wait_for("symmetry");
    terminal.press("Enter");
    terminal.wait_for("many machines");
    terminal.run("prefixes");
    terminal.wait_for("Press Enter to mark");
    terminal.press("Enter");
    assert!(terminal.wait_for("1 had it").contains("keep a counter"));
    terminal.press("2");
    terminal.wait_for("prefixes");
    terminal.press("Escape");
    terminal.wait_for("second 0");
    terminal.run("clear; kata mock; echo third $?");
    terminal.wait_for("1 had it");
    terminal.press("1");
    let screen = terminal.wait_for("third 0");
    for part in ["of 45:00, 2 practice runs, 1 hint.", "Overall:  borderline", "Practise:"] {
        assert!(screen.contains(part), "{screen}");
    }
    let all = terminal.tmux(&["capture-pane", "-p", "-S", "-99"]);
    assert_says(&all, &["keep a counter", "Mark: partly", "Mark: had it"]);
    terminal.assert_restored();
    assert_eq!(verdicts(&desk), ["wrong-answer", "accepted", "accepted"]);
    desk.kata("list").says(&["solved"]);
}

#[test]
fn a_mock_ends_when_its_time_does() {
    let desk = Desk::new();
    desk.kata("mock n-queens").exits(2).says(&["needs a terminal"]);
    let Some(terminal) = Terminal::open(&desk) else { return };
    desk.write("mock_n_queens.rs", "earlier work");
    terminal.run("kata mock n-queens --minutes 0.01");
    assert!(terminal.wait_for("time complexity").contains("0 of 9"));
    assert_eq!(desk.read("mock_n_queens.rs"), "earlier work");
}

#[test]
#[ignore = "full run"]
fn a_mock_whose_input_has_only_answers_still_ends() {
    let desk = Desk::new();
    let Some(terminal) = Terminal::open(&desk) else { return };
    terminal.run("kata mock n-queens --lang rust --minutes 0.01; echo ended $?");
    for question in ["time complexity", "space complexity"] {
        terminal.wait_for(question);
        terminal.press("Enter");
    }
    for question in ["only the number of boards", "symmetry", "many machines"] {
        terminal.wait_for(question);
        terminal.run("an answer");
    }
    assert_says(&terminal.wait_for("ended 1"), &["did not mark 3 follow-ups"]);
}

#[test]
fn a_mock_keeps_to_its_topic_and_level_and_avoids_what_was_just_seen() {
    let desk = Desk::new();
    let Some(terminal) = Terminal::open(&desk) else { return };
    let listed = desk.kata("list --topic trees --level medium --list blind75 --format json").json();
    let [first, second] = [0, 1].map(|at| &listed["problems"][at]);
    desk.kata(&format!("solutions {}", text(&first["id"]))).exits(0);
    terminal.run("kata mock --topic trees --level medium --list blind75 --lang rust");
    terminal.wait_for(text(&second["title"]));
}

#[test]
fn watch_follows_the_examples_in_a_comment() {
    let (desk, code) = (Desk::new(), "impl Solution { pub fn twice(n: i32) -> i32 { n + 2 } }");
    let Some(terminal) = Terminal::open(&desk) else { return };
    let example = |n: i32| format!("// Input: n = {n}\n// Output: {}\n", 2 * n);
    desk.write("a.rs", example(2) + code);
    terminal.run("kata watch a.rs");
    terminal.wait_for("passes the example");
    save(&desk, "a.rs", example(2) + &example(3) + code);
    terminal.wait_for("expected 6, got 5");
}
