//! Verdicts, files, forms and random inputs.

mod aimed;
mod answers;
mod diagnoses;
mod diagnoses_general;
mod drawings;
mod go;
mod large_inputs;
mod newer;
mod random;
mod ready;
mod running;
mod source_files;
mod track;
mod types;

use kata::app::{self, Confine, Grade, Judging, OneCase, Stress, Verify};
use kata::report;
use serde_json::json;

use crate::support::*;

/// `cases` is the text of a file, `cases.yaml`, that takes the place of the problem's own.
fn check_on(desk: &Desk, name: &str, source: &str, cases: &str) -> Told {
    let file = desk.write("cases.yaml", cases).path("cases.yaml");
    desk.check_with(name, source, |it| it.cases = Some(file))
}

fn check_within(desk: &Desk, name: &str, source: &str, seconds: f64) -> Told {
    desk.check_with(name, source, |it| it.time_limit = Some(seconds))
}

/// A check of a function of `x`, which is 1, that must give true. The file starts with `before`.
fn checked(desk: &Desk, ending: &str, before: &str, body: &str) -> Told {
    let signature = "signature: {name: works, params: [{name: x, type: int}], returns: bool}";
    desk.problem("ready", signature, &[json!({"input": {"x": 1}, "expected": true})]);
    let source = desk.declared("ready", ending, body);
    desk.check(&format!("mine.{ending}"), &format!("{before}\n{source}"))
}

/// A check of the actor, with a case for each of `acts`.
fn act(ending: &str, acts: &[&str], change: impl FnOnce(&mut Judging)) -> Told {
    let desk = Desk::new();
    let source = desk.actor(ending, acts);
    desk.check_with(&format!("actor.{ending}"), &source, change)
}

fn debug(desk: &Desk, name: &str, source: &str) -> Told {
    let outcome = app::debug(&desk.subject(name, source), &OneCase::Failing, &desk.context);
    Told::new(outcome, |page, debugged| report::debug::draw(page, debugged, false))
}

/// Its budget is so large that a busy machine cannot cut it short.
fn stress(desk: &Desk, name: &str, source: &str) -> Told {
    let subject = desk.subject(name, source);
    let request =
        Stress { subject, seed: 1, runs: 1000, budget: 600.0, against: None, limits: Vec::new() };
    Told::new(app::stress(&request, &desk.context), |page, found| {
        report::author::stressed(page, &found.title, &found.results[0]);
    })
}

/// Of the desk's pack. With no `endings`, in every language.
fn verify(desk: &Desk, endings: &[&str], mutants: bool) -> Told {
    let languages = endings.iter().copied().map(language).collect();
    let request = Verify { pack: desk.judging().pack, languages, mutants, ..Verify::default() };
    Told::new(app::verify(&request, &desk.context), |page, verified| {
        report::author::verified(page, &verified.problems);
    })
}

#[track_caller]
fn is_sound(verified: &Told) -> bool {
    assert!(verified.error.is_none(), "{}", verified.text);
    verified.json["problems"][0]["faults"] == json!([])
}

/// `paths` are on the desk.
fn grade(desk: &Desk, paths: &[&str], change: impl FnOnce(&mut Grade)) -> Told {
    let mut request = Grade {
        paths: paths.iter().map(|path| desk.path(path)).collect(),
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
    Told::new(app::grade(&request, &desk.context), report::grade::terminal::draw)
}

/// Every result, and not only the first.
#[track_caller]
fn all_pass(told: &Told) -> &Told {
    let verdicts = each(&told.passes().json["results"], "verdict");
    assert!(verdicts.iter().all(|verdict| *verdict == "accepted"), "{verdicts:?}");
    told
}
