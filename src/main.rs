//! kata: an offline judge and coach for coding-interview problems.
//!
//! `docs/architecture.md` lists the modules, and follows one `check` through them.

#![deny(unsafe_code)]

#[cfg(not(unix))]
compile_error!("kata needs a Unix system. On Windows, build and run it inside WSL.");

mod app;
mod author;
mod catalogue;
mod cli;
mod coach;
mod grade;
mod inputs;
mod judge;
mod language;
mod measure;
mod model;
mod pasted;
mod practice;
mod problem;
mod process;
mod queens;
mod report;
mod runner;
mod study;
mod syntax;

use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = cli::main();
    process::end_strays();
    ExitCode::from(match outcome {
        _ if process::interrupted() => 130,
        Ok(cli::Status::Passed) => 0,
        Ok(cli::Status::Failed) => 1,
        Ok(cli::Status::Unjudged) => 2,
        Err(error) if error.is::<process::Interrupted>() => 130,
        Err(error) => {
            report::console::error(&error);
            2
        }
    })
}
