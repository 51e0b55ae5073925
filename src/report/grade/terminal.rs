use colored::Colorize;

use super::{Class, reason};
use crate::grade::Student;
use crate::model::Verdict;
use crate::model::text::{one_line, printable};
use crate::report::page::Page;
use crate::report::table::Table;
use crate::report::verdict;

/// With this few failures, as in a learner's own repository, each is shown in full.
const SHOWN_IN_FULL: usize = 3;

pub fn draw(page: &mut Page, class: &Class) {
    let failed: Vec<_> =
        class.results.iter().filter(|graded| !graded.result.verdict.is_accepted()).collect();
    let mut table = Table::new(["score", "verdict", "submission"]).align_right([0]);
    for graded in class.results {
        let result = &graded.result;
        let verdict =
            format!("{} {}", verdict::mark(result.verdict), verdict::painted(result.verdict));
        table.row([graded.score.to_string(), verdict, one_line(&result.solution)]);
        if failed.len() > SHOWN_IN_FULL && !result.verdict.is_accepted() {
            table.remark(&reason(graded));
        }
    }
    table.draw(page);
    for result in
        failed.iter().map(|graded| &graded.result).filter(|_| failed.len() <= SHOWN_IN_FULL)
    {
        page.heading(&one_line(&result.solution));
        if result.verdict == Verdict::InvalidSubmission {
            page.wrapped("  ", &printable(&result.message));
        }
        verdict::failure(page, result);
        verdict::diagnoses(page, result);
    }
    page.gap();
    if let Some(marks) = class.students {
        students(page, class, marks);
        page.gap();
    }
    let outcome = if class.all_pass() { Verdict::Accepted } else { Verdict::WrongAnswer };
    page.wrapped("", &format!("{} {}", verdict::mark(outcome), class.summary().bold()));
}

fn students(page: &mut Page, class: &Class, students: &[Student]) {
    let missing = if class.due.is_empty() { "" } else { "missing" };
    let mut table = Table::new(["score", "student", missing]).align_right([0]);
    for student in students {
        let passes = student.score >= class.min_score;
        let mark = verdict::mark(if passes { Verdict::Accepted } else { Verdict::WrongAnswer });
        let name = format!("{mark} {}", one_line(&student.name));
        table.row([student.score.to_string(), name, one_line(&student.missing.join(", "))]);
        // Any other reason stands with its file, above.
        if student.absence.is_some() {
            table.remark(&class.explain(student));
        }
    }
    table.draw(page);
}
