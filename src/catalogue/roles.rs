//! Tells a file's entry points from its helpers.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::names::words;
use crate::model::plan::SOLUTION_CLASS;
use crate::syntax::Function;

/// The first word in the name of a function that tries a solution out.
const TRYING: &str = "main test tests demo example bench benchmark assert expect verify check run \
                      print show display";

type Links<'a> = HashMap<&'a str, BTreeSet<&'a str>>;

pub(super) struct Roles<'a> {
    /// Those that may be part of a solution: not nested, not doubtful, and not a test.
    working: Vec<&'a Function>,
    /// By name, among `working`.
    calls: Links<'a>,
    callers: Links<'a>,
    pub has_solution_class: bool,
}

pub(super) fn is_in_solution(function: &Function) -> bool {
    function.class.as_deref() == Some(SOLUTION_CLASS)
}

impl<'a> Roles<'a> {
    /// `is_known` tells the function of a problem, which is no test whatever its name.
    pub fn new(functions: &'a [Function], is_known: impl Fn(&Function) -> bool) -> Self {
        let working: Vec<_> = (functions.iter())
            .filter(|it| !it.is_nested && !it.is_doubtful && (is_known(it) || !is_test(it)))
            .collect();
        let names: HashSet<&str> = functions.iter().map(|it| &*it.name).collect();
        let (mut calls, mut callers) = (Links::new(), Links::new());
        for caller in &working {
            for called in caller.calls.iter().filter(|name| names.contains(name.as_str())) {
                calls.entry(&caller.name).or_default().insert(called);
                callers.entry(called).or_default().insert(&caller.name);
            }
        }
        let has_solution_class = working.iter().any(|it| is_in_solution(it));
        Self { working, calls, callers, has_solution_class }
    }

    /// What `function` is a helper of, if it is one.
    pub fn served_by(&self, function: &Function) -> Option<String> {
        if function.is_nested {
            return Some("another function".into());
        }
        if self.has_solution_class && !is_in_solution(function) && function.class.is_some() {
            return Some(format!("`{SOLUTION_CLASS}`"));
        }
        let own_helpers = reached(&function.name, &self.calls);
        let callers = reached(&function.name, &self.callers);
        (self.working.iter())
            .filter(|it| is_in_solution(it) || !self.has_solution_class)
            // A trie makes its own children.
            .filter(|it| it.class.as_ref() != Some(&function.name))
            .find(|it| callers.contains(&*it.name) && !own_helpers.contains(&*it.name))
            .map(|caller| format!("`{}`", caller.name))
    }
}

pub(super) fn is_test(function: &Function) -> bool {
    let words = words(&function.name);
    // A solution has an input, and does not make a `Solution`.
    *function.takes.end() == 0
        || function.calls.contains(SOLUTION_CLASS) && !is_in_solution(function)
        || words.first().is_some_and(|first| TRYING.split(' ').any(|word| word == first))
        || words.last().is_some_and(|last| last == "test")
}

/// `start`, and every name that `links` lead to from it.
fn reached<'a>(start: &'a str, links: &Links<'a>) -> HashSet<&'a str> {
    let (mut seen, mut open) = (HashSet::new(), vec![start]);
    while let Some(name) = open.pop() {
        if seen.insert(name) {
            open.extend(links.get(name).into_iter().flatten());
        }
    }
    seen
}
