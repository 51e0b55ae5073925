use anyhow::Result;

use super::{Class, figure, reason};
use crate::grade::Student;
use crate::report::escape::cell;

/// A row for each student if they have marks, and otherwise for each submission.
pub fn report(class: &Class) -> Result<String> {
    let rows = class
        .students
        .as_ref()
        .map_or_else(|| submissions(class), |students| marks(class, students));
    let mut table =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
    for row in rows {
        table.write_record(row.iter().map(|text| cell(text)))?;
    }
    Ok(String::from_utf8(table.into_inner()?)?)
}

fn submissions(class: &Class) -> Vec<Vec<String>> {
    let header = "solution problem language verdict score passed total message";
    let mut rows = vec![header.split(' ').map(str::to_owned).collect()];
    for graded in &class.results {
        let result = &graded.result;
        let words =
            [&graded.source.name.shown, &result.problem, result.language.id(), result.verdict.id()];
        let figures =
            [figure(graded.score, ""), result.passed.to_string(), result.total.to_string()];
        rows.push(
            words.map(str::to_owned).into_iter().chain(figures).chain([reason(graded)]).collect(),
        );
    }
    rows
}

fn marks(class: &Class, students: &[Student]) -> Vec<Vec<String>> {
    let header = ["student", "score", "missing"].map(str::to_owned);
    let mut rows = vec![[&header[..], &class.due, &["message".into()]].concat()];
    for student in students {
        let own =
            [student.name.shown.clone(), figure(student.score, ""), student.missing.join(" ")];
        let score = |id| student.problems.get(id).copied().unwrap_or(Some(0.0));
        let each = class.due.iter().map(|id| figure(score(id), ""));
        rows.push(own.into_iter().chain(each).chain([class.explain(student)]).collect());
    }
    rows
}
