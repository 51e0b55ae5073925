//! `debug`: one case, with its prints and the language's own checks.

use std::sync::{Arc, Mutex};

use kata::app::{self, Event, OneCase};

use crate::in_every_language;
use crate::support::*;

in_every_language!(debug_shows_prints_and_the_line);

/// Its text starts with what the solution printed.
fn debug(desk: &Desk, name: &str, source: &str, case: OneCase) -> Told {
    let printed = Arc::<Mutex<String>>::default();
    let heard = Arc::clone(&printed);
    let context = desk.context.clone().heard_by(move |event| {
        if let Event::Print { text, .. } = event {
            heard.lock().unwrap().push_str(&text);
        }
    });
    let debugged = app::debug(&desk.subject(name, source), &case, &context);
    let mut told = Told::new(debugged, |page, it| kata::report::debug::draw(page, it, true));
    told.text.insert_str(0, &printed.lock().unwrap());
    told
}

fn input(text: &str) -> OneCase {
    OneCase::Input(text.into())
}

fn debug_shows_prints_and_the_line(ending: &str) {
    let (desk, name) = (Desk::new(), format!("actor.{ending}"));
    let source = desk.actor(ending, &["print", "crash"]);
    let place = format!("{name}:{}", line_of(&source, "HERE"));
    let on = |case| debug(&desk, &name, &source, case);
    on(OneCase::Failing).fails().says(&["before", &place]).never_says("kata_solution");
    on(OneCase::Named("print".into())).passes().says(&["out", "err", "returned 1"]);
    on(input("what=\"new\"")).is("skipped").says(&["returned 1", "Not judged"]);
    on(OneCase::Named("nothing".into())).is_refused().says(&["print; crash"]);
}

#[test]
fn debug_turns_the_run_time_checks_on() {
    let desk = Desk::new();
    let source = reference("conflict_sets.rs").replace("row + n - 1 - col", "row - col + n - 1");
    let told = debug(&desk, "a.rs", &source, input("n=4"));
    told.fails().says(&["subtract with overflow", "lets integers wrap"]);
    debug(&desk, "a.rs", &source, input("n=four")).is_refused().says(&["n = ..."]);
}

#[test]
#[ignore = "full run"]
fn debug_turns_the_address_sanitizer_on() {
    if !speaks("cpp") {
        return;
    }
    let desk = Desk::new();
    let source =
        desk.declared("n-queens", "cpp", "int* row = new int[n];\nrow[n] = 1;\nreturn {};");
    debug(&desk, "a.cpp", &source, input("2"))
        .fails()
        .says(&["heap-buffer-overflow", "at a.cpp:5"]);
}
