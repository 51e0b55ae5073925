//! The website calls many classes `Node`. Their fields tell them apart.

use std::collections::BTreeSet;

use super::pattern;
use crate::model::NodeKind;
use crate::model::text::identifiers;

pub(super) const QUAD_TREE: &str = "the nodes of a quad tree";
/// More than any definition takes.
const MAX_DEFINITION: usize = 1500;

/// The names of a class's fields, in lower case, among other words.
pub(super) struct Fields(BTreeSet<String>);

impl Fields {
    fn of<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        Self(words.map(|word| word.trim_start_matches('_').to_lowercase()).collect())
    }

    /// Those in the definition of `Node`, whether that is code or a comment.
    pub fn defined(text: &str) -> Option<Self> {
        let start = pattern(
            r"\b(?:class|struct|type|function|interface) _?Node\b *(?:struct *|\([^)]*\) *)?\s*(?:\* *)?([:{])",
        );
        let found = start.captures(text)?;
        let rest = &text[found.get(0)?.end()..];
        let rest = &rest[..(0..=MAX_DEFINITION).rfind(|&end| rest.is_char_boundary(end))?];
        let end = if &found[1] == "{" { closing_brace(rest) } else { end_of_block(rest) };
        Some(Self::of(identifiers(&rest[..end.unwrap_or(rest.len())])))
    }

    /// Those that the code reads or sets, other than its own object's.
    pub fn used(text: &str) -> Self {
        let member = pattern(r"(\w+|[)\]])[?!]?(?:\.|->)(\w+)");
        let (mut names, mut at) = (Vec::new(), 0);
        while let Some((found, name)) =
            member.captures_at(text, at).and_then(|it| it.get(1).zip(it.get(2)))
        {
            let is_own = matches!(found.as_str(), "self" | "this");
            names
                .extend((!is_own && !text[name.end()..].starts_with('(')).then_some(name.as_str()));
            at = name.start();
        }
        Self::of(names.into_iter())
    }

    pub fn has(&self, field: &str) -> bool {
        self.0.contains(field)
    }

    /// What such nodes are, if kata cannot make them.
    pub fn foreign(&self) -> Option<&'static str> {
        if self.has("isleaf") && self.has("topleft") {
            return Some(QUAD_TREE);
        }
        if self.has("random") && self.has("left") {
            return Some("a tree with `random` links");
        }
        self.has("parent").then_some("nodes with a `parent` link")
    }

    pub fn kind(&self) -> Option<NodeKind> {
        let is_tree = self.has("left") || self.has("right");
        let marks = [
            (self.has("neighbors"), NodeKind::Graph),
            (self.has("random"), NodeKind::Random),
            (self.has("children"), NodeKind::Nary),
            (is_tree && self.has("next"), NodeKind::Next),
            (is_tree, NodeKind::Ring),
            (self.has("child"), NodeKind::Multilevel),
            (self.has("prev"), NodeKind::Doubly),
        ];
        let found = marks.into_iter().find(|(is_marked, _)| *is_marked);
        found.filter(|_| self.foreign().is_none()).map(|(_, kind)| kind)
    }
}

/// What `Node` means in a file. Without a definition, the code tells, and failing that a pasted
/// statement's words.
pub(super) fn kind_of_node(text: &str) -> Option<NodeKind> {
    if let Some(defined) = Fields::defined(text) {
        return defined.kind();
    }
    let words = Fields::of(identifiers(text));
    let named = [
        ("neighbors", NodeKind::Graph),
        ("random", NodeKind::Random),
        ("children", NodeKind::Nary),
        ("child", NodeKind::Multilevel),
        ("doubly", NodeKind::Doubly),
    ];
    let named = named.into_iter().find(|(word, _)| words.has(word)).map(|(_, kind)| kind);
    Fields::used(text).kind().or(named)
}

fn closing_brace(body: &str) -> Option<usize> {
    let mut depth = 1;
    body.find(|letter| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        depth == 0
    })
}

/// Of a Python class, which may stand in a comment or a docstring.
fn end_of_block(body: &str) -> Option<usize> {
    let next = pattern(r#"\n(?:[^\s#]|# ?[^\s#])|\bclass |\bdef [^_]"#);
    next.find(body).map(|found| found.start())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_definition_counts_for_more_than_the_code_around_it() {
        let table = [
            (
                "# class Node:\n#   def __init__(self):\n#     self.children = []\ndef f(r): r.left",
                Some(NodeKind::Nary),
            ),
            (
                "\nclass Node(object):\n  def __init__(s, prev, next, child): pass\nend\nrandom",
                Some(NodeKind::Multilevel),
            ),
            (
                "/* class Node { Node* left; Node* right; Node* next; Node() {} }; */ parent",
                Some(NodeKind::Next),
            ),
            (
                "/**\n * function _Node(v) {\n *  this.left = this.right = null;\n * }; */ x.next",
                Some(NodeKind::Ring),
            ),
            (
                "// type Node struct {\n// Prev *Node\n// Next *Node }\n child",
                Some(NodeKind::Doubly),
            ),
            ("class Node { Node left, right, parent; }", None),
            ("class Node { Node left, right, random; }", None),
            ("class Node { Node next; } a.prev", None),
            ("for (Node it : root.children) stack.iterator().next();", Some(NodeKind::Nary)),
            ("a->left->next = a->right; self.child = 1", Some(NodeKind::Next)),
            ("self.prev.right = node", Some(NodeKind::Ring)),
            ("# A doubly linked list\nhead = head.next", Some(NodeKind::Doubly)),
            ("head = head.next", None),
        ];
        for (text, wanted) in table {
            assert_eq!(kind_of_node(text), wanted, "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn no_kind_is_found_without_one_of_its_links(text in "(class Node|[{}:().é\n ]|->|self|children|prev){0,20}") {
            match kind_of_node(&text) {
                Some(kind) => prop_assert!(text.contains(kind.link_list().unwrap_or("prev"))),
                None => prop_assert_ne!(text.split_once('}').map(|it| it.0), Some("class Node{children")),
            }
        }
    }
}
