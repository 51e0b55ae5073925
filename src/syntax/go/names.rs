//! Which names a Go file declares, and where they are in scope.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::Source;
use crate::syntax::source::{Visit, children, descendants};

/// `owner.member`, where the file declares no `owner`. So that must be a package.
pub struct Selector<'a> {
    pub owner: &'a str,
    pub member: &'a str,
    /// Type arguments follow it.
    pub is_generic: bool,
    pub(super) offset: usize,
}

/// Of functions, types, variables and constants; not of methods.
pub fn top_level_names(source: &Source) -> HashSet<&str> {
    let is_group = |node: Node| {
        matches!(
            node.kind(),
            "type_declaration"
                | "var_declaration"
                | "var_spec_list"
                | "const_declaration"
                | "ERROR"
        )
    };
    let declarations = descendants(source.root(), is_group)
        .map(|visit| visit.node)
        .filter(|node| node.kind() == "function_declaration" || is_specification(*node));
    declarations.flat_map(names_of).map(|name| source.text_of(name)).collect()
}

/// In the order of the text. Imported names are among them.
pub fn unbound_selectors(source: &Source) -> Vec<Selector<'_>> {
    let (everywhere, local) = (top_level_names(source), local_scopes(source));
    let is_bound = |name: &str, at: usize| {
        everywhere.contains(name)
            || local.get(name).is_some_and(|scopes| scopes.iter().any(|it| it.contains(&at)))
    };
    let code: Vec<_> = source.leaves().filter(|leaf| !leaf.is_comment()).collect();
    let kind = |at: usize| code.get(at).map_or("", |leaf| leaf.kind);
    let selector = |(at, three): (usize, &[crate::syntax::tokens::Leaf])| {
        let is_selector = three[0].is_name() && three[1].kind == "." && three[2].is_name();
        (is_selector && kind(at.wrapping_sub(1)) != ".").then(|| Selector {
            owner: source.slice(three[0].span.clone()),
            member: source.slice(three[2].span.clone()),
            is_generic: kind(at + 3) == "[",
            offset: three[0].span.start,
        })
    };
    let selectors = code.windows(3).enumerate().filter_map(selector);
    selectors.filter(|it| !is_bound(it.owner, it.offset)).collect()
}

fn local_scopes(source: &Source) -> HashMap<&str, Vec<Range<usize>>> {
    let (mut scopes, mut blocks) = (HashMap::<_, Vec<_>>::new(), Vec::<Node>::new());
    for Visit { node, parent } in source.nodes() {
        while blocks.pop_if(|block| block.end_byte() <= node.start_byte()).is_some() {}
        let field = |name| node.child_by_field_name(name);
        let rest_of_block = node.end_byte()..blocks.last().map_or(0, Node::end_byte);
        let (names, scope) = match node.kind() {
            "short_var_declaration" | "range_clause" | "receive_statement" => {
                (field("left").map(children).unwrap_or_default(), rest_of_block)
            }
            _ if is_specification(node) => (names_of(node), rest_of_block),
            "type_switch_statement" => {
                let after = field("value").map_or(0, |value| value.end_byte());
                (field("alias").map(children).unwrap_or_default(), after..node.end_byte())
            }
            "parameter_list" | "type_parameter_list" => {
                let body = parent.child_by_field_name("body").map_or(0..0, |it| it.byte_range());
                (children(node).into_iter().flat_map(names_of).collect(), body)
            }
            _ => (Vec::new(), 0..0),
        };
        for name in names {
            scopes.entry(source.text_of(name)).or_default().push(scope.clone());
        }
        blocks.extend(Some(node).filter(|node| is_block(*node)));
    }
    scopes
}

fn is_specification(node: Node) -> bool {
    matches!(node.kind(), "var_spec" | "const_spec" | "type_spec" | "type_alias")
}

fn is_block(node: Node) -> bool {
    let kind = node.kind();
    matches!(kind, "block" | "if_statement" | "for_statement")
        || kind.ends_with("_switch_statement")
        || kind.ends_with("_case")
}

fn names_of(node: Node<'_>) -> Vec<Node<'_>> {
    node.children_by_field_name("name", &mut node.walk()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language;

    #[test]
    fn a_package_is_told_from_a_variable_of_its_name() {
        let table = [
            ("func f() { heap.Init(h) }", 1),
            ("func f(heap *H) { heap.Init() }", 0),
            ("func f(a, heap heap.Interface) { heap.Len() }", 1),
            ("func (heap H) f() (n int) { return heap.size }", 0),
            ("func f() { heap := heap.New(); heap.Push() }", 1),
            ("func f() { var a, heap H; heap.Push() }\nfunc g() { heap.Pop(h) }", 1),
            (
                "func f() { if heap := g(); heap.ok { heap.Push() } else { heap.Pop() }; heap.Fix() }",
                1,
            ),
            ("func f() { for _, heap := range heap.All() { heap.Push() }; heap.Fix() }", 2),
            ("func f() { switch heap := x.(type) { case H: heap.Push() } }", 0),
            ("func f() { switch { case a: heap := 1; heap.A(); default: heap.B() } }", 1),
            ("func f() { select { case heap := <-c: heap.A() } }", 0),
            ("func f() { g(func(heap H) { heap.A() }, heap.B) }", 1),
            ("func f() { heap.Push() }\nvar (\n a = 1\n heap H\n)", 0),
            ("type T struct { heap H }\nfunc f() { t.heap.Push(); _ = \"heap.A\" } // heap.B", 0),
        ];
        for (text, count) in table {
            let source = Source::parse(Language::Go, format!("{text}\n"));
            let found = unbound_selectors(&source);
            assert_eq!(found.iter().filter(|it| it.owner == "heap").count(), count, "{text}");
        }
    }
}
