//! The options that bring a problem from the website.

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use super::options::{Global, Judging};
use crate::app::{Chosen, Pasting};
use crate::model::Order;
use crate::model::files::{self, Stray};
use crate::report::console;
use crate::runner::{Runner, Solution};

const MAX_STATEMENT_MIB: u64 = 1;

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
        let read = |path: &PathBuf| -> Result<_> {
            if path.as_os_str() != "-" {
                return Ok((
                    files::shown(path),
                    files::read_text(path, MAX_STATEMENT_MIB, Stray::Replace)?,
                ));
            }
            if std::io::stdin().is_terminal() {
                console::note("paste the statement, and then press Ctrl-D on an empty line");
            }
            Ok(("standard input".into(), files::read_standard_input(MAX_STATEMENT_MIB)?))
        };
        let order = self.ignore_order.map(|levels| match levels {
            Levels::None => Order::Fixed,
            Levels::Inner => Order::Inner,
            Levels::Outer => Order::Outer,
            Levels::All => Order::All,
        });
        Ok(Pasting { statement: self.examples.as_ref().map(read).transpose()?, order })
    }
}

impl Judging {
    /// The problem that is named, or that the file solves, or that was pasted.
    pub fn choose(
        &self,
        global: &Global,
        runner: &Runner,
        solution: &Solution,
        pasting: &Pasting,
    ) -> Result<Chosen> {
        let pack = global.pack()?;
        let chosen = if self.problem.is_some() || self.cases.is_some() {
            ensure!(
                pasting.statement.is_none(),
                "--examples brings a problem of its own; leave out --problem and --cases"
            );
            Chosen { problem: self.problem_of(&pack, solution)?, pack, draft: None }
        } else {
            pasting.choose(runner, &pack, solution)?
        };
        if chosen.draft.is_none() && pasting.order.is_some() {
            console::note("--ignore-order is for pasted examples; this problem has its own rule");
        }
        Ok(chosen)
    }
}
