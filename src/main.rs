//! kata: an offline judge and coach for coding-interview problems.
//!
//! Imports point down this list, never up:
//!
//! | module      | job                                                    |
//! |-------------|--------------------------------------------------------|
//! | `cli`       | arguments, and one thin file per command               |
//! | `practice`  | the interactive commands                               |
//! | `report`    | results as text, JSON and files                        |
//! | `history`   | attempts, and the review schedule                      |
//! | `grade`     | finding submissions, jobs, shards, scores              |
//! | `author`    | stress testing, verifying, new problems                |
//! | `walk`      | the frames of the walkthrough                          |
//! | `measure`   | sampling, statistics, growth, complexity claims        |
//! | `runner`    | from a solution and cases to results                   |
//! | `inputs`    | generating, validating and shrinking inputs            |
//! | `catalogue` | packs, their index, and which problem a file solves    |
//! | `queens`    | what only N-Queens knows                               |
//! | `judge`     | pure comparison of answers                             |
//! | `language`  | one module and driver per language; the build cache    |
//! | `syntax`    | syntax trees: functions, classes, comments, edits      |
//! | `process`   | child processes, limits and signals; all unsafe code   |
//! | `problem`   | one problem's files; the YAML loader                   |
//! | `model`     | the shared words: type, value, language, verdict       |

#![deny(unsafe_code)]

#[cfg(not(unix))]
compile_error!("kata needs a Unix system. On Windows, build and run it inside WSL.");

mod author;
mod catalogue;
mod cli;
mod grade;
mod history;
mod inputs;
mod judge;
mod language;
mod measure;
mod model;
mod practice;
mod problem;
mod process;
mod queens;
mod report;
mod runner;
mod syntax;
mod walk;

use std::process::ExitCode;

fn main() -> ExitCode {
    let outcome = cli::main();
    process::end_strays();
    ExitCode::from(match outcome {
        _ if process::interrupted() => 130,
        Ok(cli::Status::Passed) => 0,
        Ok(cli::Status::Failed) => 1,
        Err(error) if error.is::<process::Interrupted>() => 130,
        Err(error) => {
            report::console::error(&error);
            2
        }
    })
}
