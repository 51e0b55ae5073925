//! Files that are written around one of the website's hidden calls.

use std::ops::Range;

use super::source::children;
use super::{Function, Source};
use crate::model::hidden::{Hidden, HiddenCall, WRAPPER};
use crate::model::{Language, snake_case};

/// The name that other files would give `function`, if the website spells this one its own way.
pub(super) fn usual_name(source: &Source, function: &Function) -> Option<String> {
    let call =
        Hidden::ALL.into_iter().map(Hidden::call).find(|it| is_caller(source, function, it))?;
    Some(if source.language == Language::Rust {
        snake_case(call.caller)
    } else {
        call.caller.into()
    })
}

fn is_caller(source: &Source, function: &Function, call: &HiddenCall) -> bool {
    let is_wrapper = function.name == WRAPPER
        && call.is_handed_in
        && source.language.runs_on_node()
        && source.text.contains(call.name);
    let is_named = function.name == call.caller
        || source.language == Language::Rust && function.name == snake_case(call.caller);
    (is_wrapper || is_named) && !function.is_nested && function.takes == (1..=1)
}

/// The file's own definitions of the hidden call, which let it run alone. They would answer in place
/// of the real one. Java's are overridden instead.
pub(super) fn stand_ins(source: &Source) -> Vec<Range<usize>> {
    let mut calls = Hidden::ALL.into_iter().map(Hidden::call);
    let call = calls.find(|call| source.text.contains(call.name));
    let Some(call) = call.filter(|_| source.language != Language::Java) else { return Vec::new() };
    let functions = source.functions();
    if !functions.iter().any(|function| is_caller(source, function, &call)) {
        return Vec::new();
    }
    let may_be_a_method = matches!(source.language, Language::Rust | Language::Cpp);
    let is_stand_in = |it: &&Function| {
        it.name == call.name && !it.is_nested && (it.class.is_none() || may_be_a_method)
    };
    functions.iter().filter(is_stand_in).map(|function| whole_item(source, function)).collect()
}

/// With JavaScript's `const` and Rust's attributes.
fn whole_item(source: &Source, function: &Function) -> Range<usize> {
    let span = function.span.clone();
    if source.language.runs_on_node() {
        let mut statements = children(source.root()).into_iter().map(|node| node.byte_range());
        return statements.find(|it| it.contains(&span.start)).unwrap_or(span);
    }
    let node = source.root().descendant_for_byte_range(span.start, span.end);
    let earlier = std::iter::successors(node, |node| node.prev_sibling()).skip(1);
    let first = earlier.take_while(|node| node.kind() == "attribute_item").last();
    first.map_or(span.start, |node| node.start_byte())..span.end
}
