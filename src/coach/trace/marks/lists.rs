//! Each call's lists, from step to step. A name means nothing outside its call.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::coach::trace::{Trace, Variable};
use crate::model::Value;

pub struct Lists<'a> {
    pub all: Vec<History<'a>>,
    /// For each step, the lists that it changed: a place in `all`, and one in its `values`.
    pub changes: Vec<Vec<(usize, usize)>>,
    /// For each step, those of other calls that ran during its line.
    pub inside: Vec<Range<usize>>,
}

pub struct History<'a> {
    pub call: usize,
    pub name: &'a str,
    /// Never empty. Each has the step that gave it, or `None` if the call began with it.
    pub values: Vec<(Option<usize>, &'a Value)>,
}

impl<'a> History<'a> {
    pub fn last(&self) -> &'a Value {
        self.values[self.values.len() - 1].1
    }

    /// `found`, of `this.found`.
    pub fn word(&self) -> &'a str {
        self.name.rsplit(['.', '>', ':']).next().unwrap_or(self.name)
    }
}

impl<'a> Lists<'a> {
    pub fn of(trace: &'a Trace) -> Self {
        let mut lists = Self { all: Vec::new(), changes: Vec::new(), inside: Vec::new() };
        let mut open = BTreeMap::new();
        for call in &trace.calls {
            for variable in &call.variables {
                lists.add(&mut open, call.id, None, variable);
            }
        }
        let mut starts = Vec::from_iter(trace.calls.iter().map(|call| call.steps_before));
        for (at, step) in trace.steps.iter().enumerate() {
            let added = step.changed.iter().map(|it| lists.add(&mut open, step.call, Some(at), it));
            let changes = added.flatten().collect();
            lists.changes.push(changes);
            lists.inside.push(std::mem::replace(&mut starts[step.call], at + 1)..at);
            for name in &step.gone {
                open.remove(&(step.call, name.as_str()));
            }
        }
        lists
    }

    fn add(
        &mut self,
        open: &mut BTreeMap<(usize, &'a str), usize>,
        call: usize,
        step: Option<usize>,
        Variable { name, value, .. }: &'a Variable,
    ) -> Option<(usize, usize)> {
        if value.as_list().is_none() {
            open.remove(&(call, name.as_str()));
            return None;
        }
        let id = *open.entry((call, name)).or_insert(self.all.len());
        if id == self.all.len() {
            self.all.push(History { call, name, values: Vec::new() });
        }
        self.all[id].values.push((step, value));
        Some((id, self.all[id].values.len() - 1))
    }
}
