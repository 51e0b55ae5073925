//! Follows `docs/terminal.md` as a reader would, and holds it to what kata prints.

use crate::support::*;

/// A fenced block of the page, with the line that leads up to it.
struct Block<'a> {
    lead: &'a str,
    kind: &'a str,
    text: &'a str,
}

fn blocks(page: &str) -> Vec<Block<'_>> {
    let parts: Vec<&str> = page.split("```").collect();
    let mut blocks = Vec::new();
    for pair in parts.chunks_exact(2) {
        let lead = pair[0].trim_end().lines().last().unwrap();
        let (kind, text) = pair[1].split_once('\n').unwrap();
        blocks.push(Block { lead, kind, text });
    }
    blocks
}

/// The words of `text`, whatever their wrapping, and without the times.
fn steady(text: &str) -> String {
    let mut words: Vec<&str> = Vec::new();
    for word in text.split_whitespace() {
        if ["ns", "µs", "ms", "s"].contains(&word) {
            words.pop();
        } else {
            words.push(word);
        }
    }
    words.join(" ")
}

/// Runs the command on the first line of `text`, and finds each of the other lines in its output.
fn follow(desk: &Desk, text: &str) -> Run {
    let (command, shown) = text.split_once('\n').unwrap();
    let line = command.strip_prefix("$ kata ").expect("a block starts with its command");
    // The other tests keep the machine busy, and the search ends as soon as it has a fix.
    let patience = if line.starts_with("why ") { "--budget 90" } else { "" };
    let run = desk.kata(&format!("{line} {patience}"));
    let said = format!("{}\n{}", run.stdout, run.stderr);
    for wanted in shown.lines() {
        // A busy machine may not tell the pace, and then names only the bound.
        let wanted = wanted.strip_prefix("  The time grows as expected:").unwrap_or(wanted);
        assert!(steady(&said).contains(&steady(wanted)), "{command}\nno {wanted:?} in:\n{said}");
    }
    run
}

#[test]
fn the_tutorial_leads_from_a_wrong_answer_to_a_solved_problem() {
    if !speaks("py") {
        return;
    }
    let (page, desk) = (read("docs/terminal.md"), Desk::new());
    let mut checks = Vec::new();
    for block in blocks(&page) {
        match block.kind {
            "python" => {
                let name = block.lead.split('`').find(|part| part.ends_with(".py"));
                desk.write(name.expect("the line before some code names its file"), block.text);
            }
            "console" => {
                let run = follow(&desk, block.text);
                if block.text.starts_with("$ kata check ") {
                    checks.push(run.code);
                } else if !block.text.starts_with("$ kata why ") {
                    run.exits(0);
                }
            }
            // Installing, and what depends on the reader's machine.
            "sh" => {}
            kind => panic!("the tutorial has a block of {kind:?}, which nothing tries"),
        }
    }
    assert_eq!(checks, [Some(1), Some(1), Some(0)]);
}
