//! Finds where each item that should not be in the answer came from.

use std::collections::BTreeMap;

use super::scopes::{History, Scopes};
use crate::coach::trace::{Call, Trace, Variable};
use crate::model::Value;
use crate::runner::{CaseResult, Detail};

const MAX_MARKED: usize = 3;
/// Each takes a pass over the trace.
const MAX_SOUGHT: usize = 24;

pub struct Wrong {
    pub call: usize,
    pub step: Option<usize>,
    pub item: Value,
    /// The answer should have it, but not so often.
    pub is_duplicate: bool,
    /// The variable or argument that holds it. `None` for the call's result.
    pub holder: Option<String>,
    /// In its place, where a class's method gave a wrong result.
    pub expected: Option<Value>,
}

/// How many there are of each item, by its key.
type Counts = BTreeMap<Value, usize>;

struct Answer {
    counts: Counts,
    /// The judge has sorted each item, so the code may hold it in another order.
    has_sorted_items: bool,
}

/// The `copy`th of an item, from 1.
struct Surplus<'a> {
    item: &'a Value,
    key: Value,
    copy: usize,
    is_duplicate: bool,
}

pub fn find(trace: &Trace, scopes: &Scopes) -> Vec<Wrong> {
    let Some(case) = trace.result.first_failure() else { return Vec::new() };
    let (Some(expected), Some(actual)) = (&case.expected, &case.actual) else { return Vec::new() };
    if matches!(case.detail, Some(Detail::Calls(_))) {
        return Vec::from_iter(wrong_method(trace, expected.items(), actual.items()));
    }
    if case.unexpected + case.duplicated == 0 || expected.as_list().is_none() {
        return Vec::new();
    }
    let is_sorted = |item: &Value| item.as_list().is_some_and(<[_]>::is_sorted);
    let has_sorted_items =
        is_order_free(case) && [expected, actual].iter().all(|it| it.items().iter().all(is_sorted));
    let mut answer = Answer { counts: Counts::new(), has_sorted_items };
    answer.counts = answer.count(actual);
    let sought = answer.surplus(case, expected, actual);
    let (variables, holders) = (answer.variables(trace, scopes), answer.holders(trace));
    let locate = |it: &Surplus| {
        (answer.in_a_variable(trace, &variables, it))
            .or_else(|| answer.in_a_call(trace, &holders, it))
            .or_else(|| answer.in_a_result(trace, it))
    };
    let mut found: Vec<_> = sought.iter().filter_map(locate).collect();
    found.sort_by_key(|it| (it.step, it.call));
    found.dedup_by_key(|it| (it.step, it.call));
    found.truncate(MAX_MARKED);
    found
}

fn has_every_call(trace: &Trace) -> bool {
    trace.cut.is_none() || trace.only_steps_are_cut
}

fn is_order_free(case: &CaseResult) -> bool {
    matches!(case.detail, Some(Detail::Items { .. }))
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
        holder: None,
        expected: Some(expected[at].clone()),
    })
}

/// A list of letters stands for the word that it is joined into.
fn joined(value: &Value) -> Value {
    let is_letter = |item: &Value| item.as_text().is_some() && item.length() == Some(1);
    match value.items() {
        [] => value.clone(),
        items if items.iter().all(is_letter) => Value::from_pieces(items.to_vec(), true),
        items => Value::List(items.iter().map(joined).collect()),
    }
}

/// The calls in which one argument, or the result, is each item of the answer.
struct Holder<'a> {
    name: Option<&'a str>,
    calls: BTreeMap<Value, Vec<&'a Call>>,
}

impl Surplus<'_> {
    fn at(&self, call: usize, step: Option<usize>, holder: Option<&str>) -> Wrong {
        let (item, holder) = (self.item.clone(), holder.map(str::to_owned));
        Wrong { call, step, item, is_duplicate: self.is_duplicate, holder, expected: None }
    }
}

impl Answer {
    fn key(&self, item: &Value) -> Value {
        match item.as_list() {
            Some(parts) if self.has_sorted_items => {
                let mut parts = parts.to_vec();
                parts.sort();
                joined(&Value::List(parts))
            }
            _ => joined(item),
        }
    }

    fn count(&self, list: &Value) -> Counts {
        let mut counts = Counts::new();
        list.items().iter().for_each(|item| *counts.entry(self.key(item)).or_default() += 1);
        counts
    }

    fn has_copy(&self, list: &Variable, surplus: &Surplus) -> bool {
        let items = list.value.items().iter();
        items.filter(|item| self.key(item) == surplus.key).count() >= surplus.copy
    }

    fn surplus<'a>(
        &self,
        case: &CaseResult,
        expected: &Value,
        actual: &'a Value,
    ) -> Vec<Surplus<'a>> {
        let (wanted, mut seen) = (self.count(expected), Counts::new());
        let surplus = |item: &'a Value| {
            let key = self.key(item);
            let copy = *seen.entry(key.clone()).and_modify(|it| *it += 1).or_insert(1);
            let allowed = wanted.get(&key).copied().unwrap_or(0);
            // Where order matters, any copy may be the wrong one. A double may be near enough.
            let is_sure = (allowed == 0 || is_order_free(case))
                && item
                    .find_in_leaves(&|it| matches!(it, Value::Double(_)).then_some(()))
                    .is_none();
            (is_sure && copy > allowed).then_some(Surplus {
                item,
                key,
                copy,
                is_duplicate: allowed > 0,
            })
        };
        actual.items().iter().filter_map(surplus).take(MAX_SOUGHT).collect()
    }

    /// The variable that ends as the answer, and the arguments by which it is handed down.
    fn variables<'a>(&self, trace: &Trace, scopes: &'a Scopes) -> Vec<&'a History> {
        let last = |it: &History| self.count(&it.values[it.values.len() - 1].of(trace).value);
        let changed =
            || scopes.variables.iter().filter(|it| it.values.iter().any(|it| it.step.is_some()));
        let whole: Vec<_> =
            changed().filter(|it| last(it) == self.counts).map(|it| &it.name).collect();
        let has_only_numbers = self.counts.keys().all(|it| it.length().is_none());
        let is_part = |it: &&History| {
            // Any list of numbers may be part of such an answer by chance.
            let is_handed_down = it.values[0].step.is_none() && !has_only_numbers;
            (whole.contains(&&it.name) || is_handed_down && !whole.is_empty())
                && last(it).iter().all(|(key, count)| self.counts.get(key) >= Some(count))
        };
        changed().filter(is_part).collect()
    }

    /// The step from which it stays, since a list that was added without a copy goes on changing.
    fn in_a_variable(
        &self,
        trace: &Trace,
        variables: &[&History],
        surplus: &Surplus,
    ) -> Option<Wrong> {
        let entry = |variable: &'_ &History| {
            let holding = variable.values.iter().rev();
            let first = holding.take_while(|it| self.has_copy(it.of(trace), surplus)).last()?;
            let step = first.step?;
            Some(surplus.at(trace.steps[step].call, Some(step), Some(&variable.name)))
        };
        variables.iter().filter_map(entry).min_by_key(|it| it.step)
    }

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
            if call.parent == innermost
                && call.returned.as_ref().is_some_and(|it| self.has_copy(it, surplus))
            {
                innermost = Some(call.id);
            }
        }
        let call = innermost.filter(|&id| trace.calls[id].parent.is_some())?;
        Some(surplus.at(call, None, None))
    }
}
