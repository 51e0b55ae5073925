//! Finds where each item that should not be in the answer came from.

use std::collections::BTreeMap;

use super::answer::{Answer, Surplus};
use super::entry::Entries;
use crate::coach::trace::{Call, Trace};
use crate::model::Value;
use crate::runner::Detail;

const MAX_MARKED: usize = 3;

pub struct Wrong {
    pub call: usize,
    pub step: Option<usize>,
    pub item: Value,
    /// The answer should have it, but not so often.
    pub is_duplicate: bool,
    /// The line made it out of an item that the answer should have.
    pub was_right: bool,
    /// The variable or argument that holds it. `None` for the call's result.
    pub holder: Option<String>,
    /// In its place, where a class's method gave a wrong result.
    pub expected: Option<Value>,
}

pub fn find(trace: &Trace) -> Vec<Wrong> {
    let Some(case) = trace.result.first_failure() else { return Vec::new() };
    let (Some(expected), Some(actual)) = (&case.expected, &case.actual) else { return Vec::new() };
    if matches!(case.detail, Some(Detail::Calls(_))) {
        return Vec::from_iter(wrong_method(trace, expected.items(), actual.items()));
    }
    if case.unexpected + case.duplicated == 0 || expected.as_list().is_none() {
        return Vec::new();
    }
    let answer = Answer::of(case, expected, actual);
    let (entries, holders) = (Entries::of(trace, &answer), answer.holders(trace));
    let locate = |it: &Surplus| match entries.find(it) {
        Some(entry) => {
            let wrong = it.at(trace.steps[entry.step].call, Some(entry.step), Some(entry.name));
            Some(Wrong { was_right: entry.was_right, ..wrong })
        }
        None if entries.rewriting.is_empty() => {
            answer.in_a_call(trace, &holders, it).or_else(|| answer.in_a_result(trace, it))
        }
        None => None,
    };
    let mut found: Vec<_> = answer.surplus().iter().filter_map(locate).collect();
    found.sort_by_key(|it| (it.step, it.call));
    found.dedup_by_key(|it| (it.step, it.call));
    found.truncate(MAX_MARKED);
    found
}

fn has_every_call(trace: &Trace) -> bool {
    trace.cut.is_none() || trace.only_steps_are_cut
}

/// The outermost calls are the case's own, less any constructor that the class does not write.
fn wrong_method(trace: &Trace, expected: &[Value], actual: &[Value]) -> Option<Wrong> {
    let at = expected.iter().zip(actual).position(|(wanted, given)| wanted != given)?;
    let roots: Vec<_> = trace.calls.iter().filter(|call| call.parent.is_none()).collect();
    let unwritten = actual.len().checked_sub(roots.len()).filter(|it| *it <= 1)?;
    let call = roots.get(at.checked_sub(unwritten)?).filter(|_| has_every_call(trace))?;
    (call.returned.as_ref()?.value == actual[at]).then(|| Wrong {
        call: call.id,
        step: None,
        item: actual[at].clone(),
        is_duplicate: false,
        was_right: false,
        holder: None,
        expected: Some(expected[at].clone()),
    })
}

/// The calls in which one argument, or the result, is each item of the answer.
struct Holder<'a> {
    name: Option<&'a str>,
    calls: BTreeMap<Value, Vec<&'a Call>>,
}

impl Surplus<'_> {
    fn at(&self, call: usize, step: Option<usize>, holder: Option<&str>) -> Wrong {
        let (item, holder) = (self.item.clone(), holder.map(str::to_owned));
        Wrong {
            call,
            step,
            item,
            is_duplicate: self.is_duplicate,
            was_right: false,
            holder,
            expected: None,
        }
    }
}

impl Answer<'_> {
    /// Only what holds every item at some time can be what they are copied from.
    fn holders<'a>(&self, trace: &'a Trace) -> Vec<Holder<'a>> {
        let mut holders = BTreeMap::<_, (Holder, bool)>::new();
        for call in trace.calls.iter().filter(|call| call.parent.is_some()) {
            let named = call.arguments.iter().map(|it| (Some(it.name.as_str()), it));
            for (name, variable) in named.chain(call.returned.iter().map(|it| (None, it))) {
                let new = || (Holder { name, calls: BTreeMap::new() }, false);
                let (holder, has_held_else) =
                    holders.entry((name.is_none(), call.line, name)).or_insert_with(new);
                let key = self.key(&variable.value);
                if self.counts.contains_key(&key)
                    && key.length().is_some()
                    && !variable.is_shortened
                {
                    holder.calls.entry(key).or_default().push(call);
                } else {
                    *has_held_else = true;
                }
            }
        }
        // An argument that never changes is the input.
        let is_source = |(holder, has_held_else): &(Holder, bool)| {
            holder.calls.len() == self.counts.len()
                && (*has_held_else || holder.calls.len() > 1 || holder.name.is_none())
        };
        holders.into_values().filter(is_source).map(|(holder, _)| holder).collect()
    }

    /// A call that hands an item on unchanged does not make another copy of it.
    fn in_a_call(&self, trace: &Trace, holders: &[Holder], surplus: &Surplus) -> Option<Wrong> {
        holders.iter().find_map(|holder| {
            let all = &holder.calls[&surplus.key];
            let holds = |id: usize| all.binary_search_by_key(&id, |call| call.id).is_ok();
            let mut fresh = all.clone();
            fresh.retain(|call| !call.parent.is_some_and(holds));
            let copies = self.counts[&surplus.key];
            let call = match [&fresh, all].into_iter().find(|calls| calls.len() == copies) {
                Some(calls) if has_every_call(trace) => calls[surplus.copy - 1],
                _ => all.first().filter(|_| surplus.copy == 1)?,
            };
            Some(surplus.at(call.id, None, holder.name))
        })
    }

    /// Where the answer is put together from inner calls' results: the innermost that has it.
    fn in_a_result(&self, trace: &Trace, surplus: &Surplus) -> Option<Wrong> {
        let mut innermost = None;
        for call in &trace.calls {
            let mut lists = call.returned.iter().map(|it| &it.value);
            if call.parent == innermost
                && lists.any(|list| self.has_copy(list, surplus) && self.has_all_of(list))
            {
                innermost = Some(call.id);
            }
        }
        let call = &trace.calls[innermost?];
        let mut given = call.arguments.iter().chain(&call.variables);
        let is_its_own = !given.any(|it| self.has_copy(&it.value, surplus));
        (call.parent.is_some() && is_its_own).then(|| surplus.at(call.id, None, None))
    }
}
