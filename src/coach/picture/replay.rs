//! Each call's variables at each of its steps. Nothing is taken from another call.

use super::scene::Scene;
use crate::coach::trace::notation::variable;
use crate::coach::trace::{Trace, Variable};
use crate::model::Value;

pub struct Replay<'a> {
    trace: &'a Trace,
    /// For each call, its variables as it begins, and its last step.
    calls: Vec<(Vec<&'a Variable>, Option<usize>)>,
    steps: Vec<Played<'a>>,
}

struct Played<'a> {
    after: Vec<&'a Variable>,
    /// Among the steps of its call.
    previous: Option<usize>,
    next: Option<usize>,
}

impl<'a> Replay<'a> {
    pub fn of(trace: &'a Trace) -> Self {
        let mut replay = Self { trace, calls: Vec::new(), steps: Vec::new() };
        for call in &trace.calls {
            let known = if call.variables.is_empty() { &call.arguments } else { &call.variables };
            replay.calls.push((known.iter().collect(), None));
        }
        for (at, step) in trace.steps.iter().enumerate() {
            let previous = replay.calls[step.call].1.replace(at);
            let mut after = replay.after(step.call, previous).to_vec();
            after.retain(|it| !step.gone.contains(&it.name));
            for variable in &step.changed {
                match after.iter_mut().find(|it| it.name == variable.name) {
                    Some(known) => *known = variable,
                    None => after.push(variable),
                }
            }
            previous.iter().for_each(|&it| replay.steps[it].next = Some(at));
            replay.steps.push(Played { after, previous, next: None });
        }
        replay
    }

    fn after(&self, call: usize, step: Option<usize>) -> &[&'a Variable] {
        step.map_or(&self.calls[call].0, |at| &self.steps[at].after)
    }

    fn still(&self, call: usize, step: Option<usize>) -> Scene<'_> {
        let (function_line, after) = (self.trace.calls[call].line, self.after(call, step));
        let line = step.map_or(function_line, |at| self.trace.steps[at].line);
        Scene { function_line, line, before: after, after, has_run: false, next_line: None }
    }

    pub fn start(&self, call: usize) -> Scene<'_> {
        self.still(call, None)
    }

    pub fn step(&self, at: usize) -> Scene<'_> {
        let Trace { calls, steps, cut, .. } = self.trace;
        let (call, Played { previous, next, .. }) = (steps[at].call, &self.steps[at]);
        let has_returned =
            calls[call].returned.is_some() && (cut.is_none() || at + 1 < steps.len());
        Scene {
            before: self.after(call, *previous),
            has_run: steps[at].is_finished && (next.is_some() || has_returned),
            next_line: next.map(|it| steps[it].line),
            ..self.still(call, Some(at))
        }
    }

    pub fn last_step(&self, call: usize) -> Option<usize> {
        self.calls[call].1
    }

    /// What the judge found in the argument of a function that works in place. It stands in for
    /// the variables where the steps end before `call` does.
    pub fn answer(&self, call: usize) -> Option<Variable> {
        let Trace { calls, result, .. } = self.trace;
        let is_only_root = call == 0 && calls[1..].iter().all(|it| it.parent.is_some());
        calls[call].returned.as_ref().filter(|it| is_only_root && it.value == Value::Null)?;
        let answer = result.cases.first()?.actual.as_ref().filter(|it| !it.items().is_empty())?;
        Some(variable("answer", Some(&serde_json::json!(answer))))
    }

    /// As its last step left them.
    pub fn end(&self, call: usize) -> Scene<'_> {
        self.still(call, self.last_step(call))
    }
}
