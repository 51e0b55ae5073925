//! The command line. Each command has one file, which only wires other modules together.

mod add;
mod check;
mod compare;
mod completions;
mod debug;
mod doctor;
mod fill;
mod grade;
mod hint;
mod history;
mod init_ci;
mod list;
#[cfg(test)]
mod manual;
mod mock;
mod new;
mod next;
mod one_case;
mod options;
mod pasting;
mod plan;
mod rate;
mod run;
mod selection;
mod show;
mod solutions;
mod start;
mod status;
mod stress;
mod trace;
mod verify;
mod walk;
mod watch;
mod why;

use std::ffi::OsString;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

pub use status::Status;

use self::options::Global;
use crate::process;
use crate::report::console;

const EXAMPLES: &str = "\
Examples:
  kata                             judge and time the N-Queens references
  kata start n-queens --lang py    write a starter file
  kata watch n_queens.py           judge it on every save

Exit status: 0 accepted, 1 a solution failed, 2 nothing could be judged,
130 interrupted.";

/// An offline judge and coach for coding-interview problems
#[derive(Parser)]
#[command(name = "kata", version, after_help = EXAMPLES, max_term_width = 80)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Args),
    Check(check::Args),
    Start(start::Args),
    Watch(watch::Args),
    Why(why::Args),
    Add(add::Args),
    Debug(debug::Args),
    Trace(trace::Args),
    Hint(hint::Args),
    Solutions(solutions::Args),
    Mock(mock::Args),
    Next(next::Args),
    Plan(plan::Args),
    History(history::Args),
    Rate(rate::Args),
    Walk(walk::Args),
    Compare(compare::Args),
    Stress(stress::Args),
    Grade(grade::Args),
    List(list::Args),
    Show(show::Args),
    InitCi(init_ci::Args),
    New(new::Args),
    Fill(fill::Args),
    Verify(verify::Args),
    Doctor(doctor::Args),
    Completions(completions::Args),
}

pub fn main() -> Result<Status> {
    let Cli { command, global } = parse(std::env::args_os().collect());
    console::choose_colour(global.color);
    process::catch_signals()?;
    match command {
        Command::Run(args) => args.run(&global),
        Command::Check(args) => args.run(&global),
        Command::Start(args) => args.run(&global),
        Command::Watch(args) => args.run(&global),
        Command::Why(args) => args.run(&global),
        Command::Add(args) => args.run(&global),
        Command::Plan(args) => args.run(&global),
        Command::Rate(args) => args.run(&global),
        Command::Debug(args) => args.run(&global),
        Command::Trace(args) => args.run(&global),
        Command::Hint(args) => args.run(&global),
        Command::Solutions(args) => args.run(&global),
        Command::Mock(args) => args.run(&global),
        Command::Next(args) => args.run(&global),
        Command::History(args) => args.run(&global),
        Command::Walk(args) => args.run(&global),
        Command::Compare(args) => args.run(&global),
        Command::Stress(args) => args.run(&global),
        Command::Grade(args) => args.run(&global),
        Command::List(args) => args.run(&global),
        Command::Show(args) => args.run(&global),
        Command::InitCi(args) => args.run(&global),
        Command::New(args) => args.run(&global),
        Command::Fill(args) => args.run(&global),
        Command::Verify(args) => args.run(&global),
        Command::Doctor(args) => args.run(&global),
        Command::Completions(args) => args.run(Cli::command()),
    }
}

/// With no command, the arguments are those of `run`.
fn parse(mut words: Vec<OsString>) -> Cli {
    use clap::error::ErrorKind::*;
    let error = match Cli::try_parse_from(&words) {
        Ok(cli) => return cli,
        Err(error) => error,
    };
    let starts_with_file =
        words.get(1).is_some_and(|word| crate::model::Language::of_file(word.as_ref()).is_some());
    let commandless = match error.kind() {
        MissingSubcommand | DisplayHelpOnMissingArgumentOrSubcommand => true,
        UnknownArgument => {
            let command = Cli::command();
            !words.iter().skip(1).any(|word| command.find_subcommand(word).is_some())
        }
        InvalidSubcommand => starts_with_file,
        _ => false,
    };
    if !commandless {
        error.exit();
    }
    words.insert(words.len().min(1), "run".into());
    Cli::parse_from(words)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_argument_has_help() {
        let cli = super::Cli::command();
        let unexplained = |command: &clap::Command| {
            let bare = command.get_arguments().filter(|arg| arg.get_help().is_none());
            bare.map(|arg| format!("{} {}", command.get_name(), arg.get_id())).collect::<Vec<_>>()
        };
        assert_eq!(cli.get_subcommands().flat_map(unexplained).collect::<Vec<_>>(), [""; 0]);
    }
}
