//! Follows each variable through a trace, whichever calls change it.

use std::collections::HashMap;

use super::bindings::{is_global, is_local, outer_function};
use crate::coach::trace::{Trace, Variable};

pub struct Scopes {
    /// For each call, that of the function which its own is written inside.
    pub enclosing: Vec<Option<usize>>,
    pub variables: Vec<History>,
    /// For each step.
    pub changes: Vec<Vec<Change>>,
}

pub struct History {
    pub name: String,
    /// The call that it belongs to. Globals and an object's fields belong to none.
    pub owner: Option<usize>,
    /// Never empty, and each differs from the one before.
    pub values: Vec<Reading>,
}

/// Where in the trace a value is.
#[derive(Clone, Copy)]
pub struct Reading {
    call: usize,
    /// `None` for an argument.
    pub step: Option<usize>,
    index: usize,
}

pub struct Change {
    /// Its place in `Scopes::variables`.
    pub variable: usize,
    pub now: Reading,
    pub earlier: Option<Reading>,
}

impl Reading {
    pub fn of(self, trace: &Trace) -> &Variable {
        match self.step {
            Some(step) => &trace.steps[step].changed[self.index],
            None => &trace.calls[self.call].arguments[self.index],
        }
    }
}

impl Scopes {
    pub fn of(trace: &Trace) -> Self {
        let lines: Vec<_> = trace.source.lines().collect();
        let enclosing = enclosing_calls(trace, &lines);
        let mut scopes = Self { enclosing, variables: Vec::new(), changes: Vec::new() };
        let mut known = HashMap::<(Option<usize>, &str), usize>::new();
        for call in &trace.calls {
            for (index, Variable { name, .. }) in call.arguments.iter().enumerate() {
                known.insert((Some(call.id), name), scopes.variables.len());
                let values = vec![Reading { call: call.id, step: None, index }];
                scopes.variables.push(History { name: name.clone(), owner: Some(call.id), values });
            }
        }
        let (mut locals, mut globals) = (HashMap::new(), HashMap::new());
        for (at, step) in trace.steps.iter().enumerate() {
            let mut changes = Vec::new();
            for (index, Variable { name, value, .. }) in step.changed.iter().enumerate() {
                let line = trace.calls[step.call].line;
                let is_own = known.contains_key(&(Some(step.call), name))
                    || *locals.entry((line, name)).or_insert_with(|| is_local(&lines, line, name));
                let mut outward =
                    std::iter::successors(Some(step.call), |&it| scopes.enclosing[it]);
                let owner = match outward.find(|&it| known.contains_key(&(Some(it), name))) {
                    _ if name.contains('.') => None,
                    _ if is_own => Some(step.call),
                    Some(outer) => Some(outer),
                    None if *globals.entry(name).or_insert_with(|| is_global(&lines, name)) => None,
                    None => Some(step.call),
                };
                let variable = *known.entry((owner, name)).or_insert_with(|| {
                    scopes.variables.push(History {
                        name: name.clone(),
                        owner,
                        values: Vec::new(),
                    });
                    scopes.variables.len() - 1
                });
                let values = &mut scopes.variables[variable].values;
                let earlier = values.last().copied();
                if earlier.is_none_or(|it| it.of(trace).value != *value) {
                    let now = Reading { call: step.call, step: Some(at), index };
                    values.push(now);
                    changes.push(Change { variable, now, earlier });
                }
            }
            scopes.changes.push(changes);
        }
        scopes
    }
}

fn enclosing_calls(trace: &Trace, lines: &[&str]) -> Vec<Option<usize>> {
    let mut enclosing = vec![None; trace.calls.len()];
    if trace.steps.is_empty() {
        return enclosing;
    }
    let mut outer_lines = HashMap::new();
    let mut latest_calls = HashMap::new();
    for call in &trace.calls {
        let outer =
            *outer_lines.entry(call.line).or_insert_with(|| outer_function(lines, call.line));
        // A caller that is inside the same function knows which of its calls is meant.
        let sibling = call.parent.and_then(|parent| enclosing[parent]);
        enclosing[call.id] = sibling
            .filter(|&it: &usize| Some(trace.calls[it].line) == outer)
            .or_else(|| latest_calls.get(&outer?).copied());
        latest_calls.insert(call.line, call.id);
    }
    enclosing
}
