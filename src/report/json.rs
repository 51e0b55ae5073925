//! `--format json`: one document on standard output.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use serde::Serialize;

use super::console;
use crate::app::Context;

const SCHEMA: u32 = 1;

#[derive(Serialize)]
struct Document<T> {
    schema: u32,
    #[serde(flatten)]
    body: T,
}

/// Prints the fields of `body` after the schema's version.
pub fn print(body: impl Serialize) -> Result<()> {
    write(&serde_json::to_string_pretty(&Document { schema: SCHEMA, body })?)
}

/// The same on one line, for a command that prints a document for each run.
pub fn print_line(body: impl Serialize) -> Result<()> {
    write(&serde_json::to_string(&Document { schema: SCHEMA, body })?)
}

fn write(json: &str) -> Result<()> {
    // The same string to a parser, and no command to a CI log.
    console::print(&(json.replace("##[", "#\\u0023[") + "\n"))
}

/// For a document of kata's own words that is too long to hold in memory.
pub fn stream(body: impl Serialize, context: &Context) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, Cancellable(context));
    let written = serde_json::to_writer(&mut out, &Document { schema: SCHEMA, body });
    let written = written.map_err(io::Error::from).and_then(|()| writeln!(out));
    console::settle(written.and_then(|()| out.flush()))
}

struct Cancellable<'a>(&'a Context);

impl Write for Cancellable<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.check().map_err(io::Error::other)?;
        io::stdout().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
