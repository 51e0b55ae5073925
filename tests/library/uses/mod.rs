//! The uses besides `check`.

mod backup;
mod clock;
mod compare;
mod debug;
mod grade;
mod history;
mod lessons;
mod looking_back;
mod marks;
mod mock;
mod narration;
mod pace;
mod pacing;
mod plan;
mod space;
mod students;
mod trace;
mod trace_display;
mod trace_lines;
mod trace_marks;
mod trace_programs;
mod trace_truth;
mod walk;
mod why;
mod why_ideas;
mod workspace;

use kata::app::{self, Class, Compare, Confine, Grade, LineUp, Outcome, Rating, Stage};
use kata::report;

use crate::support::*;

/// Compares the desk's `files`, with a budget that only keeps a broken test from hanging.
fn compare(desk: &Desk, files: &[&str], change: impl FnOnce(&mut Compare)) -> Told {
    let (line_up, budget) = (line_up(desk, files), 600.0);
    let mut request = Compare { line_up, time_claims: vec![], space_claims: vec![], budget };
    change(&mut request);
    Told::new(app::compare(&request, &desk.context), |page, compared| {
        report::compare::terminal::draw(page, &compared.theory, &compared.results);
    })
}

/// A built-in problem's manifest for a pack with no reference, which could answer no random input.
fn without_random_inputs(id: &str) -> String {
    let manifest = read(&format!("problems/{id}/problem.yaml"));
    manifest.split_inclusive('\n').filter(|line| !line.starts_with("random_")).collect()
}

fn line_up(desk: &Desk, files: &[&str]) -> LineUp {
    let words = files.iter().map(|file| desk.path(file)).collect();
    LineUp { words, language: None, judging: desk.judging() }
}

/// Grades one of the desk's files or folders, by default as the command does.
pub fn grade(desk: &Desk, path: &str, change: impl FnOnce(&mut Grade)) -> Outcome<Class> {
    let mut request = Grade {
        paths: vec![desk.path(path)],
        exclude: Vec::new(),
        judging: desk.judging(),
        min_score: 100.0,
        per_student: false,
        assignment: Vec::new(),
        jobs: None,
        shard: None,
        restarts: 5,
        hide_cases: false,
        confine: Confine::WherePossible,
        reports: Vec::new(),
    };
    change(&mut request);
    app::grade(&request, &desk.context)
}

#[track_caller]
fn history(desk: &Desk) -> Told {
    let past = app::history(&Default::default(), &desk.context).unwrap();
    Told::new(Ok(past), report::history::draw)
}

fn database(desk: &Desk) -> rusqlite::Connection {
    rusqlite::Connection::open(desk.path(".home/history.sqlite")).unwrap()
}

/// Of N-Queens.
#[track_caller]
fn status(desk: &Desk) -> Stage {
    let listed = app::list(&Default::default(), &desk.context).unwrap();
    listed.problems.iter().find(|problem| problem.summary.id == "n-queens").unwrap().status
}

#[track_caller]
fn next(desk: &Desk) -> app::Next {
    app::next(&Default::default(), &desk.context).unwrap().value.next
}

/// One of N-Queens.
#[track_caller]
fn hint(desk: &Desk, reveal: app::Reveal) -> Told {
    let request = app::Hint { reveal, ..Default::default() };
    Told::new(Ok(app::hint(&request, &desk.context).unwrap()), report::study::revealed)
}

fn rate(desk: &Desk, problem: &str, rating: Rating) -> Told {
    Told::data(app::rate(&app::Rate { pack: None, problem: problem.into(), rating }, &desk.context))
}

/// Starts `problem` in the desk's `file`, and gives the starter.
#[track_caller]
fn start(desk: &Desk, problem: &str, file: &str) -> String {
    let (problem, path) = (Some(problem.to_owned()), desk.path(file));
    let request = app::Start { problem, file: Some(path), ..Default::default() };
    app::start(&request, &desk.context).unwrap();
    desk.read(file)
}

/// With the reference in Rust.
#[track_caller]
fn solve(desk: &Desk, id: &str) -> Told {
    let source = any_reference(id, "rs").unwrap();
    let told = desk.check_with("a.rs", &source, |it| it.problem = Some(id.into()));
    told.passes();
    told
}

/// Makes all that has happened `days` older.
fn wait(desk: &Desk, days: i64) {
    let earlier =
        |path: &str| format!("'$.{path}', json_extract(state, '$.{path}') - {days} * 86400");
    let stamps = ["last_at", "due", "sitting.began", "after.reviewed"].map(earlier).join(", ");
    let script = format!(
        "UPDATE progress SET state = json_set(state, {stamps}) WHERE state ->> 'after' NOT NULL;
         UPDATE attempts SET at = at - {days} * 86400;
         UPDATE mistakes SET sitting = sitting - {days} * 86400;"
    );
    database(desk).execute_batch(&script).unwrap();
}

#[track_caller]
fn mark(desk: &Desk, problems: &[&str], mark: Option<app::ProblemMark>) {
    let request = app::MarkRequest { problems: strings(problems), mark, ..Default::default() };
    app::mark(&request, &desk.context).unwrap();
}

/// With `text`, it is replaced first.
#[track_caller]
fn note(desk: &Desk, problem: &str, text: Option<&str>) -> Option<String> {
    let change = text.map(|text| app::NoteChange::Replace(text.into()));
    let request = app::NoteRequest { pack: None, problem: problem.into(), change };
    app::note(&request, &desk.context).unwrap().value.note
}

fn strings(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

#[track_caller]
fn assert_fits_80_columns(told: &Told) {
    assert!(told.page.lines().all(|line| line.chars().count() <= 80), "{}", told.page);
}
