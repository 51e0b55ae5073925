//! `--format json`: one document on standard output.

use anyhow::Result;
use serde::Serialize;

use super::console;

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

pub fn print_results(results: &[impl Serialize]) -> Result<()> {
    #[derive(Serialize)]
    struct Results<'a, T> {
        results: &'a [T],
    }
    print(Results { results })
}
