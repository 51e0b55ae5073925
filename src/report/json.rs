//! `--format json`: one document on standard output.

use anyhow::Result;
use serde::{Serialize, Serializer};

use super::console;
use crate::coach::trace::{Call, Step, Trace, Variable};
use crate::language::backend;
use crate::model::Value;
use crate::runner::SolutionResult;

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

/// An object from each name to its value, in order.
struct Variables<'a>(&'a [Variable]);

impl Serialize for Variables<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.iter().map(|variable| (&variable.name, &variable.value)))
    }
}

#[derive(Serialize)]
struct TracedCall<'a> {
    id: usize,
    parent: Option<usize>,
    function: &'a str,
    line: usize,
    arguments: Variables<'a>,
    returned: Option<&'a Value>,
    finished: bool,
    shortened: bool,
}

impl<'a> From<&'a Call> for TracedCall<'a> {
    fn from(call: &'a Call) -> Self {
        Self {
            id: call.id,
            parent: call.parent,
            function: &call.function,
            line: call.line,
            arguments: Variables(&call.arguments),
            returned: call.returned.as_ref().map(|returned| &returned.value),
            finished: call.returned.is_some(),
            shortened: call.arguments.iter().chain(&call.returned).any(|it| it.is_shortened),
        }
    }
}

#[derive(Serialize)]
struct TracedStep<'a> {
    call: usize,
    line: usize,
    changed: Variables<'a>,
}

impl<'a> From<&'a Step> for TracedStep<'a> {
    fn from(step: &'a Step) -> Self {
        Self { call: step.call, line: step.line, changed: Variables(&step.changed) }
    }
}

pub fn print_trace(trace: &Trace) -> Result<()> {
    #[derive(Serialize)]
    struct Traced<'a> {
        results: [&'a SolutionResult; 1],
        calls: Vec<TracedCall<'a>>,
        truncated: bool,
        cut: Option<&'a str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        steps: Option<Vec<TracedStep<'a>>>,
    }
    let has_steps = backend(trace.result.language).habits().traces_steps;
    print(Traced {
        results: [&trace.result],
        calls: trace.calls.iter().map(TracedCall::from).collect(),
        truncated: trace.cut.is_some() && !trace.only_steps_are_cut,
        cut: trace.cut.as_deref(),
        steps: has_steps.then(|| trace.steps.iter().map(TracedStep::from).collect()),
    })
}
