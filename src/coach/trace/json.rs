//! A trace's calls and steps as JSON.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::record::{Call, Step, Trace, Variable};
use crate::model::Value;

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
    variables: Variables<'a>,
    returned: Option<&'a Value>,
    finished: bool,
    shortened: bool,
}

impl<'a> From<&'a Call> for TracedCall<'a> {
    fn from(call: &'a Call) -> Self {
        let mut values = call.arguments.iter().chain(&call.variables).chain(&call.returned);
        Self {
            id: call.id,
            parent: call.parent,
            function: &call.function,
            line: call.line,
            arguments: Variables(&call.arguments),
            variables: Variables(&call.variables),
            returned: call.returned.as_ref().map(|returned| &returned.value),
            finished: call.returned.is_some(),
            shortened: values.any(|it| it.is_shortened),
        }
    }
}

#[derive(Serialize)]
struct TracedStep<'a> {
    call: usize,
    line: usize,
    changed: Variables<'a>,
    gone: &'a [String],
    finished: bool,
    shortened: bool,
}

impl<'a> From<&'a Step> for TracedStep<'a> {
    fn from(step: &'a Step) -> Self {
        Self {
            call: step.call,
            line: step.line,
            changed: Variables(&step.changed),
            gone: &step.gone,
            finished: step.is_finished,
            shortened: step.changed.iter().any(|it| it.is_shortened),
        }
    }
}

impl Serialize for Trace {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut fields = out.serialize_map(None)?;
        fields.serialize_entry("title", &self.title)?;
        fields.serialize_entry("results", &[&self.result])?;
        let calls = Vec::from_iter(self.calls.iter().map(TracedCall::from));
        fields.serialize_entry("calls", &calls)?;
        fields.serialize_entry("truncated", &(self.cut.is_some() && !self.only_steps_are_cut))?;
        fields.serialize_entry("cut", &self.cut)?;
        let steps = Vec::from_iter(self.steps.iter().map(TracedStep::from));
        fields.serialize_entry("steps", &steps)?;
        fields.end()
    }
}
