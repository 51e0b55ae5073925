//! Sets a file's answers against those of the problem's known-wrong solutions.

use std::ops::ControlFlow;
use std::thread;
use std::time::Instant;

use anyhow::Result;

use super::probe::{Conduct, Probe};
use crate::catalogue::PackFile;
use crate::language::{Built, Mode, Switch, backend};
use crate::model::Language;
use crate::problem::Case;
use crate::runner::{Solution, Suite};

#[derive(PartialEq)]
enum Likeness {
    Same,
    Different,
    /// It agreed for as long as it ran.
    Unsettled,
    /// It was not built, as for want of its toolchain.
    Absent,
}

/// Those that are worth running beside a file in `language`. There is no time to start a second
/// compiler.
pub fn comparable(suite: &Suite, language: Language) -> Result<Vec<PackFile>> {
    let needs_no_build = |it| matches!(backend(it).habits().copies.switch, Switch::SendSource(_));
    let mut known = suite.pack.known_wrong(&suite.problem)?;
    known.retain(|it| it.language == language || needs_no_build(it.language));
    Ok(known)
}

/// The one that does just as `own` on every case, if each of the others is seen to differ.
pub fn only_match<'a>(
    probe: Probe,
    known: &'a [PackFile],
    cases: &[Case],
    own: &[Conduct],
    deadline: Instant,
) -> Option<&'a PackFile> {
    let likenesses = thread::scope(|scope| {
        let compare = |file| scope.spawn(move || likeness(probe, file, cases, own, deadline));
        let running = Vec::from_iter(known.iter().map(compare));
        Vec::from_iter(running.into_iter().map(|it| it.join().unwrap_or(Likeness::Unsettled)))
    });
    let mut left = (known.iter().zip(likenesses))
        .filter(|(_, it)| matches!(it, Likeness::Same | Likeness::Unsettled));
    let (file, likeness) = left.next()?;
    (likeness == Likeness::Same && left.next().is_none()).then_some(file)
}

fn likeness(
    probe: Probe,
    file: &PackFile,
    cases: &[Case],
    own: &[Conduct],
    deadline: Instant,
) -> Likeness {
    let (solution, problem) = (Solution::reference(file.clone()), &probe.suite.problem);
    let Ok(Built::Program(program)) =
        probe.runner.build(&solution, &problem.contract(), Mode::Optimised)
    else {
        return Likeness::Absent;
    };
    let (mut agreed, mut differs) = (0, false);
    // An error only ends the comparison early, which the count shows.
    let _ = Probe { program: &program, ..probe }.each(cases, deadline, |at, conduct| {
        if !conduct.agrees_with(&own[at], problem) {
            differs = true;
            return ControlFlow::Break(());
        }
        agreed += 1;
        ControlFlow::Continue(())
    });
    match agreed {
        _ if differs => Likeness::Different,
        _ if agreed == cases.len() => Likeness::Same,
        _ => Likeness::Unsettled,
    }
}

/// Made from the comment that follows the verdict. `None` if there is no such comment.
pub fn sentence(text: &str) -> Option<String> {
    let after_verdict = text.lines().skip_while(|line| !line.contains("verdict:")).skip(1);
    let comment =
        after_verdict.map_while(|line| line.strip_prefix("# ").or(line.strip_prefix("// ")));
    let comment = Vec::from_iter(comment.flat_map(str::split_whitespace));
    let (first, rest) = comment.split_first()?;
    // `BFS` and `isValid` keep their capitals.
    let is_plain = !first.chars().skip(1).any(char::is_uppercase);
    let first = if is_plain { first.to_lowercase() } else { (*first).to_owned() };
    let words = [&[first.as_str()], rest].concat();
    let frame = if begins_with_a_verb(&words) { "that" } else { "with a known mistake:" };
    Some(format!("This answers like code {frame} {}.", words.join(" ").trim_end_matches('.')))
}

fn begins_with_a_verb(words: &[&str]) -> bool {
    match words {
        ["always" | "never" | "only" | "also", rest @ ..] => begins_with_a_verb(rest),
        [] | ["this" | "its" | "as", ..] | [_, "is" | "are", ..] => false,
        [word, ..] => {
            let word = word.trim_end_matches(',');
            word.ends_with('s') && word.chars().all(|it| it.is_lowercase() || it == '-')
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Pack;

    #[test]
    fn a_comment_becomes_a_sentence() {
        let table = [
            ("# Takes the largest.", "that takes the largest."),
            ("// Never goes\n// back", "that never goes back."),
            ("# Sorts, and stops.", "that sorts, and stops."),
            ("# Only `put` moves a key.", "with a known mistake: only `put` moves a key."),
            ("# Ties are lost.", "with a known mistake: ties are lost."),
            ("# BFS stops early.", "with a known mistake: BFS stops early."),
        ];
        for (comment, end) in table {
            let said = sentence(&format!("# verdict: wrong-answer\n{comment}\ncode\n# More."));
            assert_eq!(said, Some(format!("This answers like code {end}")));
        }
        assert_eq!(sentence("# verdict: wrong-answer\n#include <map>"), None);
    }

    #[test]
    fn every_built_in_mistake_has_a_sentence() {
        let pack = Pack::BuiltIn;
        for problem in pack.ids().iter().map(|id| pack.problem(id).unwrap()) {
            for file in pack.known_wrong(&problem).unwrap() {
                assert!(sentence(&file.text).is_some(), "{}", file.name);
            }
        }
    }
}
