//! How a method may be called, and how a file uses a type and its members.

use tree_sitter::Node;

use super::source::children;
use super::{Function, Source};

/// What a type that is a list or a tuple starts with, in any language.
const LISTS: &str = "[ ( List list Tuple tuple Sequence typing std vector array pair Vec Array \
                     number readonly";

impl Source {
    /// Whether a method in Python or Rust has `self` among its parameters.
    pub fn takes_self(&self, function: &Function) -> bool {
        let list = self.node_of(function).and_then(|it| it.child_by_field_name("parameters"));
        let first = list.and_then(|list| children(list).into_iter().find(Node::is_named));
        first.is_some_and(|first| {
            let name = self.text_of(first).split(':').next().unwrap_or_default().trim();
            first.kind() == "self_parameter" || matches!(name, "self" | "mut self" | "cls")
        })
    }

    /// Whether Python's `@staticmethod` or the like stands over it.
    pub fn is_decorated(&self, function: &Function) -> bool {
        let parent = self.node_of(function).and_then(|node| node.parent());
        parent.is_some_and(|parent| parent.kind() == "decorated_definition")
    }

    /// Whether Java or C++ keeps code outside its class from calling it.
    pub fn is_private(&self, function: &Function) -> bool {
        let Some(node) = self.node_of(function) else { return false };
        if let Some(modifiers) = node.child(0).filter(|first| first.kind() == "modifiers") {
            return children(modifiers).iter().any(|word| word.kind() == "private");
        }
        let Some(body) = node.parent().filter(|it| it.kind() == "field_declaration_list") else {
            return false;
        };
        let is_label =
            |it: &Node| it.kind() == "access_specifier" && it.end_byte() <= node.start_byte();
        match children(body).into_iter().rfind(is_label) {
            Some(label) => !self.text_of(label).starts_with("public"),
            None => body.parent().is_some_and(|class| class.kind() == "class_specifier"),
        }
    }

    /// Whether the code names a member by one of `names`: `a.start`, `{start}` or `"start"`.
    pub fn names_member(&self, names: &[&str]) -> bool {
        let mut after_dot = false;
        self.leaves().any(|leaf| {
            let is_member = std::mem::replace(&mut after_dot, matches!(leaf.kind, "." | "?."))
                || leaf.is_quoted()
                || leaf.kind.contains("property_identifier");
            is_member && names.contains(&self.slice(leaf.span).trim_matches(['"', '\'']))
        })
    }

    /// Whether `name` is only the file's word for a list, as in `using Interval = vector<int>`.
    pub fn is_list_alias(&self, name: &str) -> bool {
        let code = self.leaves().filter(|leaf| !leaf.is_comment());
        let words = Vec::from_iter([""].into_iter().chain(code.map(|leaf| self.slice(leaf.span))));
        let is_list = |word: &str| LISTS.split(' ').any(|list| list == word);
        words.windows(4).filter(|four| four[1] == name).any(|four| match four {
            [_, _, "=", first] | ["type", _, first, _] => is_list(first),
            [">", _, ";", _] => true,
            _ => false,
        })
    }

    /// Whether `name` stands in the code of `function`.
    pub fn is_named_in(&self, function: &Function, name: &str) -> bool {
        let inside = self.leaves().filter(|leaf| function.span.contains(&leaf.span.start));
        inside.map(|leaf| self.slice(leaf.span)).any(|word| word == name)
    }

    fn node_of(&self, function: &Function) -> Option<Node<'_>> {
        let visit = (self.nodes().filter(|visit| visit.node.byte_range() == function.span))
            .find(|visit| self.header(*visit).is_some());
        visit.map(|visit| visit.node)
    }
}
