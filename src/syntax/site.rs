//! A function that can be traced, and what the languages share in finding one.

use std::cmp::Reverse;
use std::ops::Range;

use tree_sitter::Node;

use super::Source;
use super::edit::Edit;
use super::source::{children, descendants};
use crate::model::plan::SOLUTION_CLASS;

/// Stands in a site's opening where its first variables are to be told.
pub(super) const STATE: &str = "\0";

pub(super) struct Site {
    pub name: String,
    /// That of its name.
    pub line: usize,
    last_line: usize,
    pub function: Range<usize>,
    pub is_closure: bool,
    pub extent: Extent,
    /// Around its statements.
    pub opening: Wrap,
    /// The outer ones first. Its steps go around them.
    pub wraps: Vec<Wrap>,
}

/// How much of a function is traced.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Lines,
    Calls,
    Nothing,
}

/// Text to put on both sides of a span.
#[derive(Clone, Default)]
pub(super) struct Wrap {
    pub span: Range<usize>,
    pub before: String,
    pub after: String,
}

/// In the order of the text. Of two wraps with one span, the first is the outer.
pub(super) fn insertions(mut wraps: Vec<Wrap>) -> Vec<Edit> {
    wraps.sort_by_key(|wrap| (wrap.span.start, Reverse(wrap.span.end)));
    let closing = |wrap: &Wrap| Edit::new(wrap.span.end..wrap.span.end, &wrap.after);
    // Edits at one place keep their order, so an inner wrap must be closed before an outer one.
    let (mut edits, mut open) = (Vec::new(), Vec::<&Wrap>::new());
    for wrap in &wraps {
        while let Some(ended) = open.pop_if(|it| it.span.end <= wrap.span.start) {
            edits.push(closing(ended));
        }
        edits.push(Edit::new(wrap.span.start..wrap.span.start, &wrap.before));
        open.push(wrap);
    }
    edits.extend(open.into_iter().rev().map(closing));
    edits
}

impl Site {
    /// An operator or a destructor has no plain name, and is no site.
    pub(super) fn new(source: &Source, name: Node, function: Node) -> Option<Self> {
        let text = source.text_of(name);
        is_plain_name(text).then(|| Self {
            name: text.to_owned(),
            line: source.line_at(name.start_byte()),
            last_line: source.line_at(function.end_byte()),
            is_closure: ["lambda", "closure", "arrow", "func_literal"]
                .iter()
                .any(|word| function.kind().contains(word)),
            function: function.byte_range(),
            // A step in the wrong place could change what a statement governs.
            extent: if function.has_error() { Extent::Calls } else { Extent::Lines },
            opening: Wrap::default(),
            wraps: Vec::new(),
        })
    }

    pub fn holds(&self, line: usize) -> bool {
        (self.line..=self.last_line).contains(&line)
    }

    /// The string literal that starts the event of a call.
    pub(super) fn header(&self, parameters: &[&str]) -> String {
        format!("\"{} {} {}\"", self.line, self.name, parameters.join(" "))
    }

    /// `before` has `STATE` in it.
    pub(super) fn open(&mut self, span: Range<usize>, before: &str, after: &str) {
        self.opening = Wrap { span, before: before.into(), after: after.into() };
    }

    pub(super) fn wrap(&mut self, span: Range<usize>, before: &str, after: &str) {
        self.wraps.push(Wrap { span, before: before.into(), after: after.into() });
    }
}

fn is_plain_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_$#".contains(c))
}

/// The driver makes these too, and a call for each node would bury the others.
pub(super) fn has_dull_constructor(class: &str) -> bool {
    class == SOLUTION_CLASS || class.ends_with("Node")
}

/// The texts of those of `nodes` that can be read as variables.
pub(super) fn names<'a, 'n>(
    source: &'a Source,
    nodes: impl IntoIterator<Item = Node<'n>>,
) -> Vec<&'a str> {
    let texts = nodes.into_iter().map(|node| source.text_of(node));
    texts.filter(|text| *text != "_" && is_plain_name(text)).collect()
}

/// Each name after a comma, to follow a first argument.
pub(super) fn after_commas(names: &[&str]) -> String {
    names.iter().flat_map(|name| [", ", name]).collect()
}

/// Without punctuation and comments.
pub(super) fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    children(node).into_iter().filter(|child| child.is_named() && !child.is_extra()).collect()
}

/// Without the comment that a block, or a statement with no semicolon, takes in at its end.
pub(super) fn code_of(node: Node) -> Range<usize> {
    let mut last = node;
    // A raw string's closing quote is no node.
    while last.kind() != "raw_string_literal"
        && let Some(child) = children(last).into_iter().rfind(|it| !it.is_extra())
    {
        last = child;
    }
    node.start_byte()..last.end_byte()
}

pub(super) fn between_braces(block: Node) -> Option<Range<usize>> {
    // In JavaScript's grammar a block takes in the comment that follows it.
    let mut code = children(block).into_iter().filter(|it| !it.is_extra());
    let (open, close) = (code.next()?, code.next_back()?);
    (open.kind() == "{" && close.kind() == "}" && !close.is_missing())
        .then(|| open.end_byte()..close.start_byte())
}

/// The nodes of `kind` in `body`, except those inside a node of one of the `foreign` kinds.
pub(super) fn own<'a>(body: Node<'a>, kind: &str, foreign: &[&str]) -> Vec<Node<'a>> {
    let inside = descendants(body, |node| !foreign.contains(&node.kind()));
    inside.map(|visit| visit.node).filter(|node| node.kind() == kind).collect()
}

/// Whether `body` calls something by the bare `name`.
pub(super) fn calls(source: &Source, body: Node, name: &str) -> bool {
    let calls = own(body, "call_expression", &[]);
    calls.into_iter().any(|call| source.field_text(call, "function") == Some(name))
}

/// A type's text, fit to be repeated within a line.
pub(super) fn on_one_line(text: &str) -> String {
    let code = text.lines().map(|line| line.split("//").next().unwrap_or_default());
    Vec::from_iter(code).join(" ")
}
