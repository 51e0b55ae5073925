//! A text with its syntax tree.

use std::ops::Range;
use std::time::{Duration, Instant};

use tree_sitter::{Node, ParseOptions, ParseState, Parser, Tree};

use crate::model::Language;
use crate::process::thread_time;

/// A real file takes milliseconds. One that takes this long is read as if it had no tree.
const PARSE_TIME: Duration = Duration::from_secs(1);

pub struct Source {
    pub language: Language,
    pub text: String,
    /// Part of the text was not understood, so a definition may have been overlooked.
    pub is_flawed: bool,
    tree: Tree,
    line_starts: Vec<usize>,
}

/// A node with its parent, which tree-sitter itself finds only by a search from the root.
#[derive(Clone, Copy)]
pub(super) struct Visit<'a> {
    pub node: Node<'a>,
    pub parent: Node<'a>,
}

impl Source {
    pub(super) fn parse_with(
        language: Language,
        text: String,
        grammar: &tree_sitter::Language,
        readable: fn(String) -> String,
    ) -> Self {
        let mut parser = Parser::new();
        parser.set_language(grammar).expect("the grammar suits the parser");
        // A pasted no-break space must not hide a definition. Two spaces keep every offset.
        let readable = readable(text.replace('\u{a0}', "  "));
        let parsed = parse_in_time(&mut parser, readable.as_bytes());
        let is_flawed = parsed.as_ref().is_none_or(|tree| tree.root_node().has_error());
        let tree = parsed.unwrap_or_else(|| {
            parser.reset();
            parser.parse("", None).expect("an empty text has a tree")
        });
        let breaks = memchr::memchr_iter(b'\n', text.as_bytes());
        let line_starts = [0].into_iter().chain(breaks.map(|at| at + 1)).collect();
        Self { language, text, is_flawed, tree, line_starts }
    }

    /// The same text, with the tree of `other`, in which all has the same offsets.
    pub(super) fn with_tree_of(&self, other: Self) -> Self {
        Self { text: self.text.clone(), ..other }
    }

    /// The line, from 1, of the byte at `offset`.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub fn nests_deeper_than(&self, depth: usize) -> bool {
        let mut open = Vec::new();
        self.nodes().any(|Visit { node, parent }| {
            while open.pop_if(|last| *last != parent).is_some() {}
            open.push(node);
            open.len() > depth
        })
    }

    pub(super) fn slice(&self, span: Range<usize>) -> &str {
        self.text.get(span).unwrap_or_default()
    }

    pub(super) fn text_of(&self, node: Node) -> &str {
        self.slice(node.byte_range())
    }

    pub(super) fn field_text(&self, node: Node, field: &str) -> Option<&str> {
        node.child_by_field_name(field).map(|child| self.text_of(child))
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    /// Every node, in the order of the text.
    pub(super) fn nodes(&self) -> impl Iterator<Item = Visit<'_>> {
        descendants(self.root(), |_| true)
    }
}

/// The nodes below `top`, except those inside one that `enter` refuses. It does not recurse, since
/// a file may nest without bound.
pub(super) fn descendants<'a>(
    top: Node<'a>,
    enter: impl Fn(Node) -> bool,
) -> impl Iterator<Item = Visit<'a>> {
    let (mut cursor, mut parents) = (top.walk(), Vec::new());
    std::iter::from_fn(move || {
        let node = cursor.node();
        if (parents.is_empty() || enter(node)) && cursor.goto_first_child() {
            parents.push(node);
        } else {
            while !cursor.goto_next_sibling() {
                parents.pop();
                if !cursor.goto_parent() {
                    return None;
                }
            }
        }
        Some(Visit { node: cursor.node(), parent: *parents.last()? })
    })
    .fuse()
}

pub(super) fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.children(&mut node.walk()).collect()
}

fn parse_in_time(parser: &mut Parser, bytes: &[u8]) -> Option<Tree> {
    let (began, used) = (Instant::now(), thread_time());
    // The wall clock is cheaper to read, but it also runs while the machine is busy elsewhere.
    let mut gives_up =
        |_: &ParseState| began.elapsed() > PARSE_TIME && thread_time() - used > PARSE_TIME;
    let options = ParseOptions::new().progress_callback(&mut gives_up);
    parser.parse_with_options(&mut |at, _| bytes.get(at..).unwrap_or_default(), None, Some(options))
}
