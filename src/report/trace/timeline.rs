//! Puts a trace's calls and steps in the one order in which they happened.

use crate::coach::trace::Trace;

#[derive(Clone, Copy)]
pub enum Moment {
    Call(usize),
    Step(usize),
    /// Also of a call that never came back.
    End(usize),
}

pub fn moments(trace: &Trace) -> Vec<Moment> {
    let (mut events, mut made) = (Vec::new(), 0);
    for (at, step) in trace.steps.iter().enumerate() {
        let begun = trace.calls.partition_point(|call| call.steps_before <= at);
        events.extend((made..begun).map(|id| (id, Moment::Call(id))));
        made = begun;
        events.push((step.call, Moment::Step(at)));
    }
    events.extend((made..trace.calls.len()).map(|id| (id, Moment::Call(id))));

    // A call ends after the last thing inside it, which for a generator may be much later.
    let mut last = vec![0; trace.calls.len()];
    events.iter().enumerate().for_each(|(at, (id, _))| last[*id] = at);
    for call in trace.calls.iter().rev() {
        call.parent.iter().for_each(|&parent| last[parent] = last[parent].max(last[call.id]));
    }
    let mut moments = Vec::new();
    for (at, (id, moment)) in events.into_iter().enumerate() {
        moments.push(moment);
        let upward = std::iter::successors(Some(id), |&id| trace.calls[id].parent);
        moments.extend(upward.take_while(|&id| last[id] == at).map(Moment::End));
    }
    moments
}
