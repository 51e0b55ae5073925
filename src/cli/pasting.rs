//! The options that bring a problem from the website.

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;

use super::options::{Global, Judging};
use crate::app::{self, Chosen, MAX_STATEMENT_MIB, Pasting, Prepared, Request};
use crate::model::Order;
use crate::model::files;
use crate::process::unless_interrupted;
use crate::report::console;
use crate::report::progress::Progress;
use crate::runner::{Runner, Solution};

#[derive(Clone, Copy, ValueEnum)]
enum Levels {
    None,
    Outer,
    Inner,
    All,
}

#[derive(clap::Args)]
pub struct Pasted {
    /// Take the problem from this pasted statement (text, Markdown or HTML); - is standard input
    #[arg(long, value_name = "FILE")]
    examples: Option<PathBuf>,
    /// Which order is free in a pasted problem's answer, whatever its statement says
    #[arg(long, value_name = "LEVELS", num_args = 0..=1, require_equals = true, default_missing_value = "all")]
    ignore_order: Option<Levels>,
}

impl Pasted {
    pub fn file(&self) -> Option<PathBuf> {
        self.examples.clone()
    }

    pub fn read(&self) -> Result<Pasting> {
        let statement = match &self.examples {
            Some(path) if path.as_os_str() == "-" => Some(from_standard_input()?),
            path => path.clone().map(app::Pasted::File),
        };
        let order = self.ignore_order.map(|levels| match levels {
            Levels::None => Order::Fixed,
            Levels::Inner => Order::Inner,
            Levels::Outer => Order::Outer,
            Levels::All => Order::All,
        });
        Ok(Pasting { statement, order })
    }

    pub fn request(&self, judging: &Judging, global: &Global) -> Result<Request> {
        Ok(Request { pack: global.pack.clone(), pasting: self.read()?, ..judging.request() })
    }
}

fn from_standard_input() -> Result<app::Pasted> {
    if std::io::stdin().is_terminal() {
        console::note("paste the statement, and then press Ctrl-D on an empty line");
    }
    unless_interrupted(|| files::read_standard_input(MAX_STATEMENT_MIB))?
        .map(app::Pasted::StandardInput)
}

/// With a spinner, and its warnings printed.
pub fn prepare(request: &Request, runner: &Runner, solution: &Solution) -> Result<Prepared> {
    let progress = Progress::spinner(&format!("Preparing {}", solution.language.title()));
    let prepared = request.prepare(runner, solution, None)?;
    drop(progress);
    prepared.warnings.iter().for_each(|warning| console::note(warning));
    Ok(prepared)
}

/// For a command that picks or makes its own cases. Its warnings and notes are printed.
pub fn choose(request: &Request, runner: &Runner, solution: &Solution) -> Result<Chosen> {
    let chosen = request.choose(runner, solution)?.undisputed()?;
    chosen.warnings.iter().chain(&chosen.own.notes).for_each(|note| console::note(note));
    Ok(chosen)
}
