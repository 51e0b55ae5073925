//! Finds the calls that memoising would save.
//!
//! Equal arguments are not enough: a search that keeps its board outside them repeats them too.
//! So every call of the function must do exactly what the first with those arguments did.

use std::collections::{BTreeMap, BTreeSet};

use crate::coach::trace::{Call, Kind, Trace, Variable};
use crate::model::Value;

/// Memoising is worth a mention if it saves one call in so many.
const WORTH_ONE_IN: usize = 10;

pub struct Repeats {
    /// For each call, the one that it repeats.
    pub first_of: Vec<Option<usize>>,
    pub cue: Option<Cue>,
}

/// The repeat that costs most.
pub struct Cue {
    pub first: usize,
    pub second: usize,
    pub times: usize,
    /// By memoising its function.
    pub saved_calls: usize,
}

struct Evidence<'a> {
    trace: &'a Trace,
    /// For each call: those that it made, its steps, and how many calls were made inside it.
    children: Vec<Vec<usize>>,
    steps: Vec<Vec<usize>>,
    sizes: Vec<usize>,
}

impl Repeats {
    pub fn of(trace: &Trace) -> Self {
        let mut repeats = Self { first_of: vec![None; trace.calls.len()], cue: None };
        // Wrong code may repeat itself by its fault, and a memo would only hide that.
        if trace.result.verdict.is_mistake() {
            return repeats;
        }
        let evidence = Evidence::of(trace);
        let mut functions = BTreeMap::<_, Vec<&Call>>::new();
        for call in &trace.calls {
            functions.entry((&call.function, call.line)).or_default().push(call);
        }
        for groups in functions.values().filter_map(|calls| evidence.repeated(calls)) {
            let Some(cue) = evidence.cue(&groups) else { continue };
            for group in &groups {
                group[1..].iter().for_each(|&id| repeats.first_of[id] = Some(group[0]));
            }
            repeats.cue = repeats.cue.into_iter().chain([cue]).max_by_key(|it| it.saved_calls);
        }
        repeats
    }
}

impl<'a> Evidence<'a> {
    fn of(trace: &'a Trace) -> Self {
        let length = trace.calls.len();
        let (mut children, mut steps) = (vec![Vec::new(); length], vec![Vec::new(); length]);
        let mut sizes = vec![0; length];
        let links = || trace.calls.iter().filter_map(|call| Some((call.parent?, call.id)));
        links().for_each(|(parent, id)| children[parent].push(id));
        links().rev().for_each(|(parent, id)| sizes[parent] += sizes[id] + 1);
        trace.steps.iter().enumerate().for_each(|(at, step)| steps[step.call].push(at));
        Self { trace, children, steps, sizes }
    }

    /// One function's calls that have equal arguments and do some work, if it can be memoised.
    fn repeated(&self, calls: &[&'a Call]) -> Option<Vec<Vec<usize>>> {
        // A function that never calls itself twice in one call has no tree of calls to prune.
        let branches = |call: &&Call| {
            let made = self.children[call.id].iter().map(|&id| &self.trace.calls[id]);
            made.filter(|inner| inner.function == call.function).count() > 1
        };
        if !calls.iter().any(branches) || !self.can_tell_apart(calls) {
            return None;
        }
        let roots: Vec<_> = self.trace.calls.iter().filter(|it| it.parent.is_none()).collect();
        let mut groups = BTreeMap::<_, Vec<usize>>::new();
        for call in calls.iter().filter(|call| call.returned.is_some()) {
            // An object may change between the calls that a case makes.
            let root = roots.partition_point(|root| root.id <= call.id);
            groups.entry((root, arguments(call))).or_default().push(call.id);
        }
        let results: BTreeSet<_> = calls.iter().filter_map(|call| result(call)).collect();
        let is_alike = |group: &Vec<usize>| group[1..].iter().all(|&it| self.alike(group[0], it));
        // A result that never varies shows nothing, and then a call that is made twice over is
        // the sign of a choice that is kept elsewhere.
        let has_twins = |group: &Vec<usize>| {
            let parents: BTreeSet<_> =
                group.iter().map(|&id| self.trace.calls[id].parent).collect();
            parents.len() < group.len()
        };
        let is_doubtful = results.len() == 1
            && (results.contains(&Value::Null) || groups.values().any(has_twins));
        let is_costly = |group: &Vec<usize>| group.len() > 1 && self.sizes[group[0]] > 0;
        (!is_doubtful && groups.values().all(is_alike))
            .then(|| groups.into_values().filter(is_costly).collect())
    }

    /// Whether arguments that read the same are the same.
    fn can_tell_apart(&self, calls: &[&Call]) -> bool {
        let is_opaque = |value: &Value| match value {
            Value::Other(words) => words.contains('<').then_some(()),
            _ => None,
        };
        let is_node = |it: &&Variable| it.kind != Kind::Plain;
        // Two subtrees with equal values are not one subtree.
        let has_equal_nodes = |it: &Variable| {
            let mut seen = BTreeSet::new();
            it.value.items().iter().any(|value| *value != Value::Null && !seen.insert(value))
        };
        let all = || calls.iter().flat_map(|call| &call.arguments);
        all().all(|it| !it.is_shortened && it.value.find_in_leaves(&is_opaque).is_none())
            && !all().filter(is_node).any(has_equal_nodes)
    }

    /// They gave one result and made the same calls; and saw and changed the same, as far as is known.
    fn alike(&self, one: usize, other: usize) -> bool {
        let calls = &self.trace.calls;
        let made = |id: usize| {
            self.children[id].iter().map(|&it| (&calls[it].function, arguments(&calls[it])))
        };
        let changed = |step: usize| values(&self.trace.steps[step].changed);
        let seen = [one, other].map(|id| values(&calls[id].variables));
        let mut steps = self.steps[one].iter().zip(&self.steps[other]);
        result(&calls[one]) == result(&calls[other])
            && made(one).eq(made(other))
            && (seen[0] == seen[1] || seen[1].is_empty())
            && steps.all(|(&one, &other)| changed(one) == changed(other))
    }

    fn cue(&self, groups: &[Vec<usize>]) -> Option<Cue> {
        let again: BTreeSet<_> = groups.iter().flat_map(|group| &group[1..]).collect();
        let (mut saved_calls, mut next) = (0, 0);
        for &id in again {
            if id >= next {
                saved_calls += self.sizes[id];
                next = id + self.sizes[id] + 1;
            }
        }
        let worst = groups.iter().max_by_key(|group| (group.len() - 1) * self.sizes[group[0]])?;
        let cue = Cue { first: worst[0], second: worst[1], times: worst.len(), saved_calls };
        (saved_calls * WORTH_ONE_IN >= self.trace.calls.len()).then_some(cue)
    }
}

fn arguments(call: &Call) -> Vec<&Value> {
    values(&call.arguments)
}

fn values(variables: &[Variable]) -> Vec<&Value> {
    variables.iter().map(|it| &it.value).collect()
}

fn result(call: &Call) -> Option<&Value> {
    call.returned.as_ref().map(|it| &it.value)
}
