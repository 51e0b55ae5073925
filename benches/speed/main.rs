//! Times the real binary against its speed targets. `docs/speed.md` has the method.
//!
//! A topic is one module and one line of [`TOPICS`]; `cargo bench -- NAME` runs only that one.

mod bare;
mod bounds;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/cli/browser.rs"]
mod browser;
mod cases;
mod catalogue;
mod claims;
mod edit;
mod grade;
mod large;
mod pace;
mod practice;
mod random;
mod simd;
mod support;
mod table;
mod unchanged;
mod walk;
mod web;
mod why;

use std::process::ExitCode;

use support::Bench;

type Topic = (&'static str, fn(&Bench));

const TOPICS: &[Topic] = &[
    ("edit", edit::run),
    ("unchanged", unchanged::run),
    ("cases", cases::run),
    ("catalogue", catalogue::run),
    ("random", random::run),
    ("million", random::million),
    ("large", large::run),
    ("claims", claims::run),
    ("bounds", bounds::run),
    ("pace", pace::idle),
    ("pace-busy", pace::busy),
    ("why", why::run),
    ("grade", grade::run),
    ("watch", practice::watch),
    ("history", practice::history),
    ("web", web::run),
    ("walk", walk::run),
    ("simd", simd::run),
];

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    // `cargo test --all-targets` runs this too, without the flag and on a debug build.
    if !words.iter().any(|word| word == "--bench") {
        return ExitCode::SUCCESS;
    }
    let wanted: Vec<&str> =
        words.iter().map(String::as_str).filter(|word| !word.starts_with('-')).collect();
    let names: Vec<&str> = TOPICS.iter().map(|(name, _)| *name).collect();
    if let Some(unknown) = wanted.iter().find(|word| !names.contains(word)) {
        eprintln!("there is no topic `{unknown}`; choose from {}", names.join(", "));
        return ExitCode::from(2);
    }

    let bench = Bench::new();
    table::header();
    for (name, run) in TOPICS {
        if wanted.is_empty() || wanted.contains(name) {
            run(&bench);
        }
    }
    ExitCode::SUCCESS
}
