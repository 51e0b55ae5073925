//! The uses that these tests call, with the command line's defaults.

use kata::app::{self, Code, Confine, Judging, OneCase, Pasted, Stage, Stress, Subject};
use kata::report;

use crate::support::*;

pub trait Done {
    /// There is no error.
    fn is_done(&self) -> &Self;
}

impl Done for Told {
    #[track_caller]
    fn is_done(&self) -> &Self {
        assert!(self.error.is_none(), "{}", self.text);
        self
    }
}

pub fn example(input: &str, output: &str) -> String {
    format!("# Input: {input}\n# Output: {output}\n")
}

/// A real file, for where its folder counts, or whether it still exists.
pub fn saved(desk: &Desk, name: &str, text: &str) -> Subject {
    desk.write(name, text).subject(desk.path(name).to_str().unwrap(), text)
}

pub fn with_problem(mut subject: Subject, problem: &str) -> Subject {
    subject.judging.problem = Some(problem.into());
    subject
}

/// The statement is in `s.txt`.
pub fn with_statement(desk: &Desk, mut subject: Subject, statement: &str) -> Subject {
    let file = desk.write("s.txt", statement).path("s.txt");
    subject.judging.pasting.statement = Some(Pasted::File(file));
    subject
}

pub fn check(desk: &Desk, subject: &Subject) -> Told {
    let Subject { code, judging } = subject;
    desk.check_with(&code.name, &code.text, |it| it.clone_from(judging))
}

pub fn check_saved(desk: &Desk, name: &str, text: &str) -> Told {
    check(desk, &saved(desk, name, text))
}

pub fn add(desk: &Desk, subject: &Subject, id: Option<&str>) -> Told {
    let Subject { code, judging } = subject.clone();
    let request = app::Add { code, pasting: judging.pasting, id: id.map(str::to_owned) };
    Told::data(app::add(&request, &desk.context))
}

pub fn why(desk: &Desk, subject: &Subject, budget: Option<f64>) -> Told {
    let request = app::Why { subject: subject.clone(), budget, reveal: false };
    let outcome = app::why(&request, &desk.context);
    Told::new(outcome, |page, explained| report::why::draw(page, explained, &subject.code.text))
}

pub fn debug(desk: &Desk, subject: &Subject, case: OneCase) -> Told {
    let outcome = app::debug(subject, &case, &desk.context);
    Told::new(outcome, |page, debugged| report::debug::draw(page, debugged, false))
}

pub fn stress(desk: &Desk, subject: &Subject, change: impl FnOnce(&mut Stress)) -> Told {
    let subject = subject.clone();
    let mut request =
        Stress { subject, seed: 1, runs: 1000, budget: 10.0, against: None, limits: Vec::new() };
    change(&mut request);
    Told::new(app::stress(&request, &desk.context), |page, outcome| {
        report::author::stressed(page, &outcome.title, &outcome.results[0]);
    })
}

pub fn stress_against(desk: &Desk, subject: &Subject, slow: Code) -> Told {
    stress(desk, subject, |it| it.against = Some(slow))
}

pub fn grade(desk: &Desk, file: &str, judging: Judging) -> Told {
    let request = app::Grade {
        paths: vec![desk.path(file)],
        exclude: Vec::new(),
        judging,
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
    Told::data(app::grade(&request, &desk.context))
}

pub fn with_personal_pack(desk: &Desk) -> Judging {
    Judging { pack: Some(desk.path(".home/pack")), ..Judging::default() }
}

/// The ending of `file` tells the language.
pub fn start(desk: &Desk, problem: &str, file: &str) -> String {
    let (problem, path) = (Some(problem.to_owned()), Some(desk.path(file)));
    let request = app::Start { problem, file: path, ..Default::default() };
    app::start(&request, &desk.context).unwrap();
    desk.read(file)
}

pub fn history(desk: &Desk) -> Told {
    Told::new(app::history(&Default::default(), &desk.context), report::history::draw)
}

pub fn list(desk: &Desk, stages: &[Stage]) -> Told {
    list_of(desk, app::Selection::default(), stages)
}

pub fn list_of(desk: &Desk, selection: app::Selection, stages: &[Stage]) -> Told {
    let request = app::List {
        pack: desk.judging().pack,
        selection,
        stages: stages.to_vec(),
        marks: Vec::new(),
    };
    Told::new(app::list(&request, &desk.context), report::list::draw)
}

pub fn next(desk: &Desk) -> Told {
    Told::data(app::next(&Default::default(), &desk.context))
}
