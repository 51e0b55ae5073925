//! Where each call and step falls on the page's bar, and in its tree.

use crate::coach::trace::findings::Finding;
use crate::coach::trace::{Marks, Trace};
use crate::report::trace::timeline::{Moment, moments};

pub struct Positions {
    /// Each with its call's row and its line.
    pub steps: Vec<(Moment, usize, usize)>,
    pub of_steps: Vec<usize>,
    pub of_calls: Vec<Place>,
}

#[derive(Clone, Default)]
pub struct Place {
    /// In the unfolded tree. It differs from the call's id only where generators take turns.
    pub row: usize,
    /// How many calls were made inside it.
    pub size: usize,
    pub depth: usize,
    pub first: usize,
    pub last: usize,
}

impl Positions {
    pub fn of(trace: &Trace, marks: &Marks) -> Self {
        let (mut steps, mut of_steps, mut of_calls) = (Vec::new(), Vec::new(), places(trace));
        let mut lines: Vec<_> = trace.calls.iter().map(|call| call.line).collect();
        let mut has_stopped = false;
        for moment in moments(trace) {
            match moment {
                Moment::Call(id) => {
                    of_calls[id].first = steps.len();
                    steps.push((moment, of_calls[id].row, lines[id]));
                }
                Moment::Step(at) => {
                    let step = &trace.steps[at];
                    lines[step.call] = step.line;
                    of_steps.push(steps.len());
                    steps.push((moment, of_calls[step.call].row, step.line));
                }
                Moment::End(id) => {
                    let stop = marks.stop.as_ref().filter(|stop| stop.call == id);
                    // The callers of the call that stopped are still waiting for it.
                    if !has_stopped {
                        let line = stop.and_then(|stop| stop.line).unwrap_or(lines[id]);
                        steps.push((moment, of_calls[id].row, line));
                    }
                    has_stopped |= stop.is_some();
                    of_calls[id].last = steps.len() - 1;
                }
            }
        }
        Self { steps, of_steps, of_calls }
    }

    pub fn of_finding(&self, finding: &Finding) -> usize {
        match finding.step {
            Some(step) => self.of_steps[step],
            None if finding.is_at_end => self.of_calls[finding.call].last,
            None => self.of_calls[finding.call].first,
        }
    }
}

fn places(trace: &Trace) -> Vec<Place> {
    let mut places = vec![Place::default(); trace.calls.len()];
    for call in trace.calls.iter().rev() {
        call.parent.iter().for_each(|&parent| places[parent].size += places[call.id].size + 1);
    }
    let (mut next_root, mut next_child) = (0, vec![0; trace.calls.len()]);
    for call in &trace.calls {
        let next = call.parent.map_or(&mut next_root, |parent| &mut next_child[parent]);
        let row = *next;
        *next += places[call.id].size + 1;
        next_child[call.id] = row + 1;
        places[call.id].row = row;
        places[call.id].depth = call.parent.map_or(0, |parent| places[parent].depth + 1);
    }
    places
}
