//! The leaves of a tree. They can be trusted even where the tree around them is an error node.

use std::ops::Range;

use tree_sitter::Node;

use super::Source;
use super::source::descendants;

pub(super) struct Leaf {
    pub kind: &'static str,
    pub span: Range<usize>,
    /// Punctuation or a keyword, whose kind is its text.
    pub is_fixed: bool,
}

impl Leaf {
    pub fn is_comment(&self) -> bool {
        self.kind.ends_with("comment")
    }

    pub fn is_name(&self) -> bool {
        self.kind.ends_with("identifier")
    }

    /// Whether a type may end with it, in a language that puts the type before the name.
    pub fn may_end_a_type(&self) -> bool {
        !self.is_fixed || matches!(self.kind, ">" | ">>" | "]" | "&" | "*" | "int")
    }

    pub fn is_quoted(&self) -> bool {
        !self.is_fixed && is_quoted(self.kind)
    }
}

pub(super) fn is_quoted(kind: &str) -> bool {
    matches!(
        kind,
        "string"
            | "template_string"
            | "regex"
            | "string_literal"
            | "raw_string_literal"
            | "interpreted_string_literal"
            | "rune_literal"
            | "char_literal"
            | "character_literal"
    )
}

fn is_leaf(node: Node) -> bool {
    node.child_count() == 0 || is_quoted(node.kind()) || node.kind().ends_with("comment")
}

impl Source {
    /// In the order of the text. A comment or a string is one leaf.
    pub(super) fn leaves(&self) -> impl Iterator<Item = Leaf> {
        descendants(self.root(), |node| !is_leaf(node))
            .map(|visit| visit.node)
            .filter(|node| is_leaf(*node) && !node.is_missing())
            .map(|node| Leaf {
                kind: node.kind(),
                span: node.byte_range(),
                is_fixed: !node.is_named(),
            })
    }

    /// Each comment's place and text, with its marks.
    pub fn comments(&self) -> impl Iterator<Item = (Range<usize>, &str)> {
        self.leaves()
            .filter(Leaf::is_comment)
            .map(|leaf| (leaf.span.clone(), self.slice(leaf.span)))
    }

    /// The line and the character of the first space in the code that only looks like one.
    pub fn odd_space(&self) -> Option<(usize, char)> {
        let mut prose =
            self.leaves().filter(|leaf| leaf.is_comment() || leaf.is_quoted()).peekable();
        let (at, space) = self.text.char_indices().find(|&(at, letter)| {
            crate::model::text::odd_space_name(letter).is_some() && {
                while prose.next_if(|leaf| leaf.span.end <= at).is_some() {}
                prose.peek().is_none_or(|leaf| at < leaf.span.start)
            }
        })?;
        Some((self.line_at(at), space))
    }
}
