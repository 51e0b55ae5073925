//! The two standard streams: colour, width, and writing without a panic.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context as _, Result};

use super::escape;
use super::page::{Page, wrapping};
use crate::app::Context;
use crate::model::text::printable;

static READER_GONE: AtomicBool = AtomicBool::new(false);
static COLOUR_ON_STDERR: AtomicBool = AtomicBool::new(false);

/// colored looks only at standard output and ignores `TERM=dumb`, so the choice is made here.
pub fn choose_colour(choice: clap::ColorChoice) {
    let set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let is_zero = |name| std::env::var_os(name).is_some_and(|value| value == "0");
    let wanted = |is_terminal: bool| match choice {
        clap::ColorChoice::Always => true,
        clap::ColorChoice::Never => false,
        clap::ColorChoice::Auto if set("NO_COLOR") => false,
        clap::ColorChoice::Auto if set("CLICOLOR_FORCE") && !is_zero("CLICOLOR_FORCE") => true,
        clap::ColorChoice::Auto => is_terminal && !is_dumb() && !is_zero("CLICOLOR"),
    };
    colored::control::set_override(wanted(io::stdout().is_terminal()));
    COLOUR_ON_STDERR.store(wanted(io::stderr().is_terminal()), Ordering::Relaxed);
}

pub fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

pub fn width() -> usize {
    terminal_size::terminal_size_of(io::stdout())
        .map_or(80, |(width, _)| usize::from(width.0).clamp(40, 100))
}

/// Prints what `draw` puts on a page as wide as the terminal.
pub fn show(draw: impl FnOnce(&mut Page)) -> Result<()> {
    let mut page = Page::with_width(width());
    draw(&mut page);
    print(page.text())
}

pub fn in_github_actions() -> bool {
    std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

/// Under GitHub Actions, nothing printed this way can become a workflow command.
pub fn print(text: &str) -> Result<()> {
    if in_github_actions() { write(&escape::log(text)) } else { write(text) }
}

/// Workflow commands that are meant. The runner reads both streams.
pub fn commands(lines: &str, on_stderr: bool) -> Result<()> {
    if on_stderr { Ok(io::stderr().write_all(lines.as_bytes())?) } else { write(lines) }
}

fn write(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    settle(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
}

/// A reader that has gone away, as with `| head`, is not an error.
pub(super) fn settle(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => {
            READER_GONE.store(true, Ordering::Relaxed);
            Ok(())
        }
        written => written.context("cannot write to standard output"),
    }
}

pub fn reader_has_gone() -> bool {
    READER_GONE.load(Ordering::Relaxed)
}

/// Asks a question whose usual answer is no.
pub fn confirm(question: &str, context: &Context) -> Result<bool> {
    print(&format!("{question} [y/N] "))?;
    let answer = context.unless_cancelled(|| io::stdin().lines().next())?;
    Ok(matches!(answer, Some(Ok(line)) if line.trim().starts_with(['y', 'Y'])))
}

pub fn note(text: &str) {
    tell("note", 33, text);
}

pub fn error(text: &str) {
    tell("error", 31, text);
}

fn tell(label: &str, colour: u8, text: &str) {
    let label = match COLOUR_ON_STDERR.load(Ordering::Relaxed) {
        true => format!("\x1b[1;{colour}m{label}:\x1b[0m"),
        false => format!("{label}:"),
    };
    let mut message = format!("{label} {}", printable(text.trim_end()));
    // A log keeps each message on one line, where it can be searched for.
    if let Some((width, _)) = terminal_size::terminal_size_of(io::stderr()) {
        message = textwrap::fill(&message, wrapping(width.0.into()).break_words(false));
    }
    let _ = writeln!(io::stderr(), "{}", escape::log(&message));
}
