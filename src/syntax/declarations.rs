//! What a function says of its own parameters and result, in the words of its language.

use regex_lite::Regex;
use tree_sitter::Node;

use super::source::{children, descendants};
use super::{Function, Source};

#[derive(Clone, Debug, Default)]
pub struct Declaration {
    pub line: usize,
    /// Without `self`.
    pub params: Vec<Parameter>,
    pub returns: Option<String>,
    /// Its own body has a `return` with a value.
    pub gives_a_value: bool,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub ty: Option<String>,
}

/// Where a language that declares no types has them written down.
pub(super) struct TypeComments {
    /// The text that tells of a function.
    pub text: for<'a> fn(&'a Source, Node<'a>) -> &'a str,
    /// A pattern with the groups `name` and `type`.
    pub parameter: &'static str,
    /// A pattern with one group.
    pub result: &'static str,
}

impl Source {
    /// Whether the file has a cache that outlives a call, so that a repeat must not be timed.
    pub fn has_lasting_cache(&self) -> bool {
        (self.dialect().definitions.has_lasting_cache)(self)
    }

    /// Types come from the code, and failing that from JSDoc or a docstring.
    pub fn declaration(&self, function: &Function) -> Declaration {
        let found = (self.nodes().filter(|visit| visit.node.byte_range() == function.span))
            .find_map(|visit| Some((visit.node, self.header(visit)?.parameters?)));
        let Some((node, list)) = found else {
            return Declaration { line: function.line, ..Declaration::default() };
        };
        self.declared(node, list)
    }

    /// Those of a Java class, which are not among its functions.
    pub fn java_constructors(&self, class: &str) -> Vec<Declaration> {
        let nodes = self.nodes().map(|visit| visit.node);
        let own = nodes.filter(|node| {
            node.kind() == "constructor_declaration"
                && self.field_text(*node, "name") == Some(class)
        });
        own.filter_map(|node| Some(self.declared(node, node.child_by_field_name("parameters")?)))
            .collect()
    }

    fn declared(&self, node: Node, list: Node) -> Declaration {
        let owner = list.parent().unwrap_or(node);
        let parameters = if list.kind() == "identifier" { vec![list] } else { children(list) };
        let parameters = parameters.into_iter().filter(|it| it.is_named() && !it.is_extra());
        let returns = (self.dialect().definitions.result)(node, owner);
        let mut declaration = Declaration {
            line: self.line_at(node.start_byte()),
            params: parameters.flat_map(|it| self.parameter(it)).collect(),
            returns: returns.map(|ty| self.text_of(ty).to_owned()),
            gives_a_value: gives_a_value(owner),
        };
        self.add_documented_types(node, &mut declaration);
        declaration
    }

    /// Go's `n, k int` is two, and `self` is none.
    fn parameter(&self, node: Node) -> Vec<Parameter> {
        let named =
            |name: Node, ty: Option<String>| Parameter { name: self.text_of(name).into(), ty };
        let written = self.field_text(node, "type").map(str::to_owned);
        if node.kind() == "self_parameter" {
            return Vec::new();
        }
        if self.dialect().definitions.groups_parameters {
            let mut cursor = node.walk();
            let names = node.children_by_field_name("name", &mut cursor);
            return names.map(|name| named(name, written.clone())).collect();
        }
        let type_span = node.child_by_field_name("type").map_or(0..0, |it| it.byte_range());
        let name = ([node].into_iter().chain(descendants(node, |_| true).map(|it| it.node)))
            .find(|it| it.kind() == "identifier" && !type_span.contains(&it.start_byte()));
        let Some(name) = name.filter(|it| !matches!(self.text_of(*it), "self" | "cls")) else {
            return Vec::new();
        };
        // As in Java's `int nums[]`.
        let dimensions = self.field_text(node, "dimensions").unwrap_or_default();
        vec![named(name, written.map(|ty| ty + dimensions))]
    }

    fn add_documented_types(&self, node: Node, declaration: &mut Declaration) {
        let Some(comments) = &self.dialect().definitions.type_comments else { return };
        let text = (comments.text)(self, node);
        let pattern = |pattern| Regex::new(pattern).expect("the pattern is valid");
        let param = pattern(comments.parameter);
        let documented = Vec::from_iter(param.captures_iter(text));
        for (at, param) in declaration.params.iter_mut().enumerate() {
            // A learner who renames a parameter leaves the website's comment as it is.
            let found =
                documented.iter().find(|it| it["name"] == *param.name).or(documented.get(at));
            param.ty = param.ty.take().or(found.map(|it| it["type"].to_owned()));
        }
        let documented = pattern(comments.result).captures(text).map(|it| it[1].to_owned());
        declaration.returns = declaration.returns.take().or(documented);
    }

    /// The place and the text of each string that stands alone, as a comment does.
    pub fn docstrings(&self) -> impl Iterator<Item = (std::ops::Range<usize>, &str)> {
        let alone = self.nodes().filter(|visit| {
            self.dialect().definitions.has_docstrings
                && visit.node.kind() == "string"
                && matches!(visit.parent.kind(), "expression_statement" | "module" | "block")
        });
        alone.map(|visit| (visit.node.byte_range(), self.text_of(visit.node)))
    }
}

fn gives_a_value(function: Node) -> bool {
    let Some(body) = function.child_by_field_name("body") else { return false };
    let is_own =
        |node: Node| !node.kind().contains("function") && node.kind() != "method_definition";
    let is_expression = !body.kind().contains("block");
    is_expression
        || descendants(body, is_own).any(|visit| {
            visit.parent.kind() == "return_statement"
                && visit.node.is_named()
                && !matches!(visit.node.kind(), "comment" | "none")
        })
}
