//! What `kata why` found.

use colored::Colorize;
use similar::ChangeTag;

use super::page::{Page, pad, width_of};
use super::verdict;
use crate::app::Explained;
use crate::coach::why::{Contrast, Example, Explanation, Fault, Outcome};
use crate::model::Verdict;
use crate::model::text::{count, grouped, one_line, printable, shorten};

const MAX_QUOTED: usize = 6;
const MAX_ANSWER: usize = 120;

/// `source` is the learner's file.
pub fn draw(page: &mut Page, explained: &Explained, source: &str) {
    let [examined] = &explained.results;
    let (result, found) = (&examined.result, &examined.finding);
    page.heading(&format!("{} · {}", explained.title, one_line(&result.solution)));
    verdict::failure(page, result);
    if found.fault.is_none() {
        verdict::diagnoses(page, result);
    }
    page.gap();
    if found.search == Outcome::NotFailing {
        verdict::closing(page, result);
    } else {
        finding(page, found, source, true);
    }
}

/// With `reveals`, the edit is shown if the finding has it.
pub fn finding(page: &mut Page, finding: &Explanation, source: &str, reveals: bool) {
    if let Some(fault) = &finding.fault {
        match fault.fixed_source.as_ref().filter(|_| reveals) {
            Some(fixed) => diff(page, source, fixed),
            None => quote(page, source, fault),
        }
        page.wrapped("", &fault.message.bold().to_string());
    }
    match &finding.search {
        Outcome::Found => {}
        Outcome::NotFailing => page.wrapped("", "This file does not fail."),
        Outcome::NotTried { reason } => {
            page.wrapped("", &format!("No edit was tried: {}.", one_line(reason)))
        }
        Outcome::NoneFound { tried, seconds, exhausted } => {
            let rest = if *exhausted {
                "which is all that it knows"
            } else {
                "and a larger --budget would try more"
            };
            let (lead, edits) = ("No fix was found.".bold(), count(*tried, "edit"));
            page.wrapped("", &format!("{lead} kata tried {edits} in {seconds:.1} s, {rest}."));
        }
    }
    if let Some(mistake) = &finding.known_mistake {
        page.gap();
        page.wrapped("", &one_line(&mistake.message).bold().to_string());
        let (compared, wrong) = (count(mistake.compared, "input"), grouped(mistake.wrong));
        page.wrapped(
            "",
            &format!("The two agree on all {compared} tried, and fail {wrong}, such as:"),
        );
        examples(page, &[&mistake.failing]);
    }
    if let Some(Contrast { failing, passing }) = &finding.contrast {
        page.gap();
        page.wrapped("", "One small change parts a failing input from one that passes:");
        examples(page, &[failing, passing]);
    }
}

/// In two columns, if they fit.
fn examples(page: &mut Page, examples: &[&Example]) {
    let rows = Vec::from_iter(examples.iter().map(|it| (one_line(&it.written), outcome(it))));
    let width = rows.iter().map(|(input, _)| width_of(input)).max().unwrap_or(0);
    let fits = rows.iter().all(|(_, outcome)| width + width_of(outcome) + 7 <= page.width);
    for (example, (input, outcome)) in examples.iter().zip(rows) {
        let lead = format!("  {} ", verdict::mark(example.verdict));
        if fits {
            page.line(format!("{lead}{}   {outcome}", pad(&input, width)));
        } else {
            page.wrapped(&lead, &input);
            page.wrapped("    ", &outcome);
        }
    }
}

fn outcome(example: &Example) -> String {
    let [expected, actual] = [&example.expected, &example.actual].map(|it| it.preview(MAX_ANSWER));
    one_line(&match (example.verdict, &example.flaw) {
        (Verdict::Accepted, _) => format!("rightly gives {actual}"),
        (Verdict::WrongAnswer, Some(flaw)) => flaw.clone(),
        (Verdict::WrongAnswer, None) => format!("expected {expected}, got {actual}"),
        (other, _) => format!("expected {expected}; {}", other.words()),
    })
}

fn code(page: &Page, line: &str) -> String {
    shorten(&printable(&line.trim_end().replace('\t', "    ")), page.width - 9)
}

fn quote(page: &mut Page, source: &str, fault: &Fault) {
    for &number in fault.lines.iter().take(MAX_QUOTED) {
        let line = source.lines().nth(number - 1).unwrap_or_default();
        page.line(format!("{} {}", format!("{number:>4} |").dimmed(), code(page, line.trim())));
    }
}

fn diff(page: &mut Page, source: &str, fixed: &str) {
    let [old, new] = [source, fixed].map(|text| Vec::from_iter(text.trim_end().lines()));
    for group in similar::group_diff_ops(super::changes::between(&old, &new), 1) {
        let changes = Vec::from_iter(group.iter().flat_map(|op| op.iter_changes(&old, &new)));
        let lines = changes.iter().map(|it| it.value()).filter(|it| !it.trim().is_empty());
        let indent = lines
            .map(|it| it.bytes().take_while(|it| b" \t".contains(it)).count())
            .min()
            .unwrap_or(0);
        for change in changes {
            let number = change.old_index().map_or(String::new(), |at| (at + 1).to_string());
            let text = printable(
                &change.value().get(indent..).unwrap_or_default().trim_end().replace('\t', "    "),
            );
            // A changed line is shown whole, since the change may be at its end.
            let line = match change.tag() {
                ChangeTag::Equal => format!("  {}", code(page, &text)).dimmed(),
                ChangeTag::Delete => format!("- {text}").red(),
                ChangeTag::Insert => format!("+ {text}").green(),
            };
            page.line(format!("{} {line}", format!("{number:>4}").dimmed()));
        }
        page.gap();
    }
}
