//! Files that are written around one of the website's hidden calls.

use std::ops::Range;

use super::{Function, Source};
use crate::model::hidden::{Hidden, HiddenCall, WRAPPER};

/// What becomes of a file's own definitions of the hidden call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StandIns {
    /// They stay, and the glue overrides them.
    Overridden,
    FunctionsAreLeftOut,
    FunctionsAndMethodsAreLeftOut,
}

impl Source {
    /// Whether the real hidden call answers, though the file defines one of its own.
    pub fn overrides_stand_ins(&self) -> bool {
        self.dialect().judged.stand_ins == StandIns::Overridden
    }
}

/// The name that other files would give `function`, if the website spells this one its own way.
pub(super) fn usual_name(source: &Source, function: &Function) -> Option<String> {
    let call =
        Hidden::ALL.into_iter().map(Hidden::call).find(|it| is_caller(source, function, it))?;
    Some(source.language.naming().spell(call.caller))
}

fn is_caller(source: &Source, function: &Function, call: &HiddenCall) -> bool {
    let is_wrapper = function.name == WRAPPER
        && call.is_handed_in
        && source.dialect().judged.hands_in_hidden_calls
        && source.text.contains(call.name);
    let is_named = function.name == call.caller
        || function.name == source.language.naming().spell(call.caller);
    (is_wrapper || is_named) && !function.is_nested && function.takes == (1..=1)
}

/// The file's own definitions of the hidden call, which let it run alone. They would answer in place
/// of the real one.
pub(super) fn stand_ins(source: &Source) -> Vec<Range<usize>> {
    let mut calls = Hidden::ALL.into_iter().map(Hidden::call);
    let call = calls.find(|call| source.text.contains(call.name));
    let Some(call) = call.filter(|_| !source.overrides_stand_ins()) else { return Vec::new() };
    let functions = source.functions();
    if !functions.iter().any(|function| is_caller(source, function, &call)) {
        return Vec::new();
    }
    let judged = &source.dialect().judged;
    let may_be_a_method = judged.stand_ins == StandIns::FunctionsAndMethodsAreLeftOut;
    let is_stand_in = |it: &&Function| {
        it.name == call.name && !it.is_nested && (it.class.is_none() || may_be_a_method)
    };
    functions
        .iter()
        .filter(is_stand_in)
        .map(|function| (judged.whole_item)(source, function.span.clone()))
        .collect()
}
