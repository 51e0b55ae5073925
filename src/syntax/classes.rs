//! The classes of a file, and what each stands inside.

use std::ops::Range;

use tree_sitter::Node;

use super::source::{Visit, children};
use super::{SOLUTION_CLASS, Source};

/// No real file nests classes deeper.
const MAX_DEPTH: usize = 16;

/// A class, a Rust `impl` block or a C++ namespace.
#[derive(Clone)]
pub(super) struct Scope<'a> {
    pub name: &'a str,
    pub node: Node<'a>,
    /// The block that it is declared in. Two of one name there would clash.
    pub block: Range<usize>,
}

/// A `Solution` class, with the scopes around it from the outermost.
pub(super) struct SolutionClass<'a> {
    pub class: Scope<'a>,
    pub around: Vec<Scope<'a>>,
}

impl Scope<'_> {
    pub fn is_namespace(&self) -> bool {
        self.node.kind() == "namespace_definition"
    }

    /// Java's `static`, `private` and the like.
    pub fn modifier(&self, word: &str) -> Option<Range<usize>> {
        let modifiers = self.node.child(0).filter(|first| first.kind() == "modifiers")?;
        children(modifiers).iter().find(|node| node.kind() == word).map(Node::byte_range)
    }
}

impl Source {
    pub(super) fn scope<'a>(&'a self, Visit { node, parent }: Visit<'a>) -> Option<Scope<'a>> {
        let field = match node.kind() {
            "class_definition"
            | "class_declaration"
            | "class"
            | "class_specifier"
            | "struct_specifier"
            | "namespace_definition" => "name",
            "impl_item" if node.child_by_field_name("trait").is_none() => "type",
            _ => return None,
        };
        node.child_by_field_name("body")?;
        let name = self.field_text(node, field)?.rsplit("::").next()?;
        let is_wrapped = matches!(parent.kind(), "export_statement" | "decorated_definition");
        let block = if is_wrapped { self.root() } else { parent }.byte_range();
        Some(Scope { name, node, block })
    }

    pub(super) fn solution_classes(&self) -> Vec<SolutionClass<'_>> {
        let (mut found, mut around) = (Vec::new(), Vec::<Scope>::new());
        for scope in self.nodes().filter_map(|visit| self.scope(visit)) {
            around.retain(|outer| outer.node.end_byte() > scope.node.start_byte());
            if scope.name == SOLUTION_CLASS && !scope.is_namespace() {
                found.push(SolutionClass { class: scope.clone(), around: around.clone() });
            }
            if around.len() < MAX_DEPTH {
                around.push(scope);
            }
        }
        found
    }

    /// Those at the top of the file and under no `#if`, for a tree whose errors may have hidden one.
    pub(super) fn solution_classes_by_braces(&self) -> Vec<Range<usize>> {
        let (mut found, mut depth, mut open) = (Vec::new(), 0, None);
        let mut keyword = None;
        for leaf in self.leaves() {
            match self.slice(leaf.span.clone()) {
                "{" | "#if" | "#ifdef" | "#ifndef" => depth += 1,
                "}" | "#endif" => {
                    depth -= 1;
                    found.extend(open.take_if(|_| depth == 0).map(|start| start..leaf.span.end));
                }
                ";" if depth == 0 => open = None,
                SOLUTION_CLASS if depth == 0 => open = keyword.or(open),
                _ => {}
            }
            keyword = matches!(self.slice(leaf.span.clone()), "class" | "struct")
                .then_some(leaf.span.start);
        }
        found
    }

    /// The last, among those that are nested least.
    pub(super) fn judged_class(&self) -> Option<SolutionClass<'_>> {
        self.solution_classes().into_iter().rev().min_by_key(|found| found.around.len())
    }
}
