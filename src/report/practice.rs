//! What `watch` and `mock` show.

use colored::Colorize;
use similar::ChangeTag;

use super::page::Page;
use super::{compare, look_back, pace, verdict};
use crate::app::Debrief;
use crate::model::Verdict;
use crate::model::text::{count, one_line, printable};
use crate::model::units;
use crate::runner::{CaseResult, SolutionResult};
use crate::study::{Assessment, LookBack};

const NAMED_CASES: usize = 4;

/// One save, judged.
pub struct Run {
    pub result: SolutionResult,
    pub source: String,
    /// Since the run before.
    pub changes: Option<String>,
    /// It is still the starter.
    pub is_unwritten: bool,
    pub look_back: Option<LookBack>,
}

pub fn changes(before: &Run, after: &Run) -> String {
    let [old, new] = [before, after].map(|run| Vec::from_iter(run.source.lines()));
    let ops = super::changes::between(&old, &new);
    let changes = || ops.iter().flat_map(|op| op.iter_changes(&old, &new));
    let lines = |tag| changes().filter(|change| change.tag() == tag).count();
    let mut parts = vec![match (lines(ChangeTag::Insert), lines(ChangeTag::Delete)) {
        (0, 0) => "no edit".into(),
        (added, removed) => format!("+{added} −{removed} lines"),
    }];
    // A file that did not compile was given no case.
    if [before, after].iter().any(|run| run.result.verdict == Verdict::CompileError) {
        return format!("Since the last save: {}.", parts[0]);
    }
    for (passes, one, many) in
        [(true, "now passes", "now pass"), (false, "no longer passes", "no longer pass")]
    {
        // An example may have been added in front.
        let pairs = after.result.cases.iter().filter_map(|new| {
            let is_same = |old: &&CaseResult| {
                old.name == new.name || old.input == new.input && !new.input.is_empty()
            };
            Some((before.result.cases.iter().find(is_same)?, new))
        });
        let turned = pairs.filter(|(old, new)| {
            old.verdict.is_accepted() != passes && new.verdict.is_accepted() == passes
        });
        let names: Vec<_> = turned.map(|(_, new)| one_line(&new.name)).collect();
        match names.len() {
            0 => {}
            1 => parts.push(format!("{} {one}", names[0])),
            2..=NAMED_CASES => parts.push(format!("{} {many}", names.join(", "))),
            several => parts.push(format!("{several} cases {many}")),
        }
    }
    if parts.len() == 1 {
        parts.push("the same cases pass".into());
    }
    format!("Since the last save: {}.", parts.join("; "))
}

/// The verdict first, since on a full screen the eye rests at the top.
pub fn run(page: &mut Page, run: &Run) {
    if run.is_unwritten {
        let file = one_line(&run.result.solution);
        let next = "Put your solution in place of the placeholder; each save is judged here.";
        return page.wrapped(
            "",
            &format!("{} Open {file} in your editor. {next}", "Ready when you are.".bold()),
        );
    }
    verdict::closing(page, &run.result);
    pace::draw(page, &run.result);
    page.aside(
        "",
        run.changes.as_deref().unwrap_or("Edit the file in your editor; each save is judged here."),
    );
    if run.result.verdict.is_accepted() {
        look_back::draw(page, run.look_back.as_ref());
        page.gap();
        verdict::cases(page, &run.result);
    }
    verdict::failure(page, &run.result);
    verdict::diagnoses(page, &run.result);
}

pub fn fault(page: &mut Page, fault: &str) {
    page.line(format!("{} {}", verdict::mark(Verdict::CompileError), "not judged".red().bold()));
    page.gap();
    page.wrapped("", &printable(fault));
}

/// The learner's answer to a follow-up, and the model answer.
pub fn answers(page: &mut Page, question: &str, given: &str, model: &str) {
    page.heading(question);
    page.wrapped("  You:     ", &one_line(if given.is_empty() { "(skipped)" } else { given }));
    page.wrapped("  Compare: ", &printable(model));
}

pub fn debrief(page: &mut Page, debrief: &Debrief) {
    let Debrief { theory, state, .. } = debrief;
    page.heading(&format!("Debrief · {}", theory.title));
    for follow_up in &debrief.follow_ups {
        answers(page, &follow_up.question, &follow_up.given, &follow_up.answer);
        if !follow_up.given.is_empty() {
            page.wrapped("  Mark:    ", follow_up.mark.map_or("(none)", |mark| mark.words()));
        }
    }
    verdict::failure(page, &debrief.result);
    verdict::diagnoses(page, &debrief.result);
    page.gap();
    if debrief.standings.is_empty() {
        page.wrapped(
            "",
            "Your claims were not checked, since only an accepted solution is measured.",
        );
    } else {
        compare::terminal::analysis(page, theory, &debrief.standings);
        compare::terminal::sentences(page, &debrief.standings);
    }
    page.gap();
    verdict::closing(page, &debrief.result);
    pace::draw(page, &debrief.result);
    let (used, allowed) = (state.used_seconds, state.allowed_seconds);
    let time = if used >= allowed {
        "Time ran out".into()
    } else {
        format!("{} of {}", units::clock(used), units::clock(allowed))
    };
    page.wrapped(
        "  ",
        &format!("{time}, {}, {}.", count(state.runs, "practice run"), count(state.hints, "hint")),
    );
    look_back::draw(page, debrief.look_back.as_ref());
    let Assessment { overall, reasons, practice } = &debrief.assessment;
    page.gap();
    page.wrapped("Overall:  ", &format!("{}: {}.", overall.bold(), reasons.join("; ")));
    for (at, what) in practice.iter().enumerate() {
        page.wrapped(if at == 0 { "Practise: " } else { "          " }, &one_line(what));
    }
    let next = if debrief.result.verdict.is_accepted() {
        "next".into()
    } else {
        format!("solutions {}", one_line(&state.problem))
    };
    page.next_command(&format!("kata {next}"));
}
