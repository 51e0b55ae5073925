use super::{Class, figure, reason};
use crate::grade::{Graded, Student};
use crate::model::text::count;
use crate::report::escape::markdown;

const STUDENTS: &str = "| | student | score | missing | detail |\n|---|---|--:|---|---|\n";
const SUBMISSIONS: &str =
    "| | submission | problem | score | verdict | detail |\n|---|---|---|--:|---|---|\n";

/// Rows past `max_bytes` are counted and left out.
pub fn report(class: &Class, max_bytes: usize) -> String {
    let mut text = format!("## kata\n\n{}.\n", class.summary());
    let mut table = |header: &str, noun: &str, rows: Vec<String>| {
        text += &format!("\n{header}");
        for (at, row) in rows.iter().enumerate() {
            if text.len() > max_bytes {
                return text += &format!("\n{} not shown.\n", count(rows.len() - at, noun));
            }
            text += row;
        }
    };
    if let Some(students) = &class.students {
        table(STUDENTS, "more student", students.iter().map(|it| student(class, it)).collect());
    }
    table(
        SUBMISSIONS,
        "more submission",
        class.results.iter().map(|it| submission(class, it)).collect(),
    );
    text
}

fn mark(class: &Class, score: Option<f64>) -> &'static str {
    if score.is_none() {
        "?"
    } else if class.passes(score) {
        "✓"
    } else {
        "✗"
    }
}

fn student(class: &Class, student: &Student) -> String {
    let [name, missing, detail] =
        [&student.name.shown, &student.missing.join(", "), &class.explain(student)]
            .map(|text| markdown(text));
    format!(
        "| {} | {name} | {} | {missing} | {detail} |\n",
        mark(class, student.score),
        figure(student.score, "")
    )
}

fn submission(class: &Class, graded: &Graded) -> String {
    let (result, score) = (&graded.result, graded.score);
    let [file, problem, detail] =
        [&graded.source.name.shown, &result.problem, &reason(graded)].map(|text| markdown(text));
    let (mark, verdict) = (mark(class, score), result.verdict.words());
    let score = figure(score, "");
    format!("| {mark} | {file} | {problem} | {score} | {verdict} | {detail} |\n")
}
