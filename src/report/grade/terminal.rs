use std::collections::BTreeMap;

use colored::Colorize;

use super::{Class, figure, reason};
use crate::grade::{Graded, Student};
use crate::model::Verdict;
use crate::model::text::{one_line, printable};
use crate::report::page::Page;
use crate::report::table::Table;
use crate::report::verdict;

/// With this few failures, as in a learner's own repository, each is shown in full.
const SHOWN_IN_FULL: usize = 3;

pub fn draw(page: &mut Page, class: &Class) {
    let has_failed =
        |graded: &&Graded| graded.score.is_some() && !graded.result.verdict.is_accepted();
    let failed: Vec<_> = class.results.iter().filter(has_failed).collect();
    let mut table = Table::new(["score", "verdict", "submission"]).align_right([0]);
    for graded in &class.results {
        let result = &graded.result;
        let verdict =
            format!("{} {}", verdict::mark(result.verdict), verdict::painted(result.verdict));
        table.row([figure(graded.score, "-"), verdict, graded.source.name.shown.clone()]);
        if failed.len() > SHOWN_IN_FULL && has_failed(&graded) {
            table.remark(&reason(graded));
        }
        result.pace.iter().for_each(|pace| table.remark(&pace.message));
    }
    table.draw(page);
    for Graded { result, source, .. } in failed.iter().filter(|_| failed.len() <= SHOWN_IN_FULL) {
        page.heading(&source.name.shown);
        if result.verdict == Verdict::InvalidSubmission {
            page.wrapped("  ", &printable(&result.message));
        }
        verdict::failure(page, result);
        verdict::diagnoses(page, result);
    }
    unjudged(page, class);
    page.gap();
    if let Some(marks) = &class.students {
        students(page, class, marks);
        page.gap();
    }
    let lowest = class.scores().into_iter().flatten().reduce(f64::min);
    let outcome = class.outcome(lowest.filter(|_| class.is_whole()));
    page.wrapped("", &format!("{} {}", verdict::mark(outcome), class.summary().bold()));
}

/// Each reason once, since a missing toolchain is the same for a whole class.
fn unjudged(page: &mut Page, class: &Class) {
    let mut reasons = BTreeMap::<_, Vec<_>>::new();
    for graded in class.unjudged() {
        reasons.entry(&graded.result.message).or_default().push(&graded.source.name.shown);
    }
    for (reason, files) in reasons {
        let others =
            if files.len() > 1 { format!(" and {} more", files.len() - 1) } else { String::new() };
        page.heading(&format!("Not judged: {}{others}", files[0]));
        page.wrapped("  ", &printable(reason));
    }
}

fn students(page: &mut Page, class: &Class, students: &[Student]) {
    let missing = if class.due.is_empty() { "" } else { "missing" };
    let mut table = Table::new(["score", "student", missing]).align_right([0]);
    for student in students {
        let mark = verdict::mark(class.outcome(student.score));
        let name = format!("{mark} {}", student.name.shown);
        table.row([figure(student.score, "-"), name, one_line(&student.missing.join(", "))]);
        // Any other reason stands with its file, above.
        if student.absence.is_some() || student.score.is_none() {
            table.remark(&class.explain(student));
        }
    }
    table.draw(page);
}
