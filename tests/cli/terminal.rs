//! Colour, pipes and real terminals.

use std::process::Stdio;

use crate::support::*;
use crate::tmux::Terminal;

#[test]
fn colour_changes_no_alignment() {
    let desk = Desk::new();
    let (plain, coloured) = (desk.kata("list").stdout, desk.kata("list --color always").stdout);
    let codes = regex_lite::Regex::new("\x1b\\[[0-9;]*m").unwrap();
    assert!(!plain.contains('\x1b') && coloured.contains('\x1b'));
    assert_eq!(codes.replace_all(&coloured, ""), plain);

    let wrong = repo("solutions/n-queens/wrong/unchecked_anti_diagonal.rs");
    let check = |colour| Run::from(desk.command(colour).arg(&wrong).output().unwrap()).stdout;
    let uncoloured = codes.replace_all(&check("check --color always"), "").into_owned();
    // The advice at the end repeats the options.
    let report = |all: &str| all.split_once("`kata why").unwrap().0.to_owned();
    let (uncoloured, plain) = (report(&uncoloured), report(&check("check --color never")));
    assert!(uncoloured.lines().map(str::trim_end).eq(plain.lines()));
}

#[test]
fn a_terminal_gets_colour_unless_it_asks_for_none() {
    let desk = Desk::new();
    for (settings, coloured) in
        [("", true), ("NO_COLOR=1", false), ("CLICOLOR=0", false), ("TERM=dumb", false)]
    {
        let Some(terminal) = Terminal::open(&desk) else { return };
        terminal.run(&format!("{settings} kata list; {settings} kata show nothing; echo ended $?"));
        terminal.wait_for("ended 2");
        assert_eq!(terminal.coloured_screen().contains('\x1b'), coloured, "{settings}");
    }
}

#[test]
#[ignore = "full run"]
fn slow_work_shows_progress_and_clears_it() {
    let desk = Desk::new();
    let Some(terminal) = Terminal::open(&desk) else { return };
    desk.actor("rs", &["sleep"]);
    terminal.run("kata check actor.rs --pack pack --time-limit 3");
    terminal.wait_for("Judging actor.rs");
    assert!(!terminal.wait_for("0 of 1 case passed").contains("Judging"));
}

#[test]
fn a_closed_pipe_is_no_panic() {
    for line in ["run", "list", "completions zsh", "run --format json"] {
        let desk = Desk::new();
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run =
            Run::from(desk.command(line).stdout(writer).stderr(Stdio::piped()).output().unwrap());
        assert_eq!(run.exits(0).stderr, "");
    }
}
