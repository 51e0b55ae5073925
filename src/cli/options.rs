//! Options that several commands share, and the parts of a request that they make.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;

use super::session::Session;
use crate::app::{self, Code, MAX_STATEMENT_MIB, Pasting, Subject};
use crate::model::{Language, Order, files};
use crate::report::console;

#[derive(clap::Args)]
pub struct Preferred {
    /// [default: the one that you did it in, or your usual one, or python]
    #[arg(long, value_name = "LANGUAGE", ignore_case = true)]
    pub lang: Option<Language>,
}

#[derive(clap::Args)]
pub struct Judging {
    /// The problem, by id, number or URL [default: told from the file]
    #[arg(long, value_name = "ID")]
    problem: Option<String>,
    /// Use this YAML file's cases in place of the problem's own
    #[arg(long, value_name = "FILE")]
    cases: Option<PathBuf>,
    /// Time for each case [default: 5, or the problem's own]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    time_limit: Option<f64>,
    /// Memory for the solution [default: 512]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(16..=1 << 20))]
    memory_limit: Option<u64>,
}

impl Judging {
    /// With nothing pasted.
    pub fn request(self, session: &Session) -> app::Judging {
        let Self { problem, cases, time_limit, memory_limit } = self;
        let (pack, pasting) = (session.pack.clone(), Pasting::default());
        app::Judging { pack, problem, cases, pasting, time_limit, memory_limit, pace: false }
    }

    pub fn subject(self, file: &Path, pasted: Pasted, session: &Session) -> Result<Subject> {
        let (code, pasting) = (Code::read(file)?, pasted.read(session)?);
        Ok(Subject { code, judging: app::Judging { pasting, ..self.request(session) } })
    }
}

#[derive(clap::Args)]
pub struct Pace {
    /// After "accepted", do not measure whether the time grows as expected
    #[arg(long)]
    no_pace: bool,
}

impl Pace {
    pub fn is_wanted(&self) -> bool {
        !self.no_pace
    }
}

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
    pub fn read(self, session: &Session) -> Result<Pasting> {
        let statement = match self.examples {
            Some(path) if path.as_os_str() == "-" => Some(from_standard_input(session)?),
            path => path.map(app::Pasted::File),
        };
        let order = self.ignore_order.map(|levels| match levels {
            Levels::None => Order::Fixed,
            Levels::Inner => Order::Inner,
            Levels::Outer => Order::Outer,
            Levels::All => Order::All,
        });
        Ok(Pasting { statement, order })
    }
}

fn from_standard_input(session: &Session) -> Result<app::Pasted> {
    if std::io::stdin().is_terminal() {
        console::note("paste the statement, and then press Ctrl-D on an empty line");
    }
    let read = || files::read_standard_input(MAX_STATEMENT_MIB);
    session.context.unless_cancelled(read)?.map(app::Pasted::Text)
}

#[derive(clap::Args)]
pub struct OneCase {
    /// The case's name [default: the first that fails]
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// The arguments, as the website writes them
    #[arg(long, conflicts_with = "case", allow_hyphen_values = true)]
    input: Option<String>,
}

impl From<OneCase> for app::OneCase {
    fn from(OneCase { case, input }: OneCase) -> Self {
        input.map(Self::Input).or(case.map(Self::Named)).unwrap_or_default()
    }
}

#[derive(clap::Args)]
pub struct Selection {
    /// Only those on this list: blind75, neetcode150, backtracking, or a file of your own
    #[arg(long, value_name = "NAME | FILE")]
    list: Option<String>,
    /// Only this topic; the start of its name is enough
    #[arg(long, value_name = "NAME")]
    topic: Option<String>,
    /// Only this level: easy, medium or hard. May be repeated
    #[arg(long, value_name = "LEVEL", value_delimiter = ',')]
    level: Vec<String>,
}

impl From<Selection> for app::Selection {
    fn from(Selection { list, topic, level }: Selection) -> Self {
        Self { list, topic, levels: level }
    }
}

pub fn seconds(text: &str) -> Result<f64, String> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .filter(|s| (0.001..=86_400.0).contains(s))
        .ok_or("give seconds from 0.001 to 86400, such as 2.5".into())
}
