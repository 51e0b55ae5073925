//! The classes of a file, and what each stands inside.

use std::collections::BTreeSet;
use std::ops::Range;

use tree_sitter::Node;

use super::Source;
use super::source::{Visit, children};

/// No real file nests classes deeper.
const MAX_DEPTH: usize = 16;
/// Nor does one declare more of them twice.
const MAX_REPEATED: usize = 16;

/// A class, a Go type, a Rust `impl` block or a C++ namespace.
#[derive(Clone)]
pub(super) struct Scope<'a> {
    pub name: &'a str,
    pub node: Node<'a>,
    /// The block that it is declared in. Two of one name there would clash.
    pub block: Range<usize>,
}

/// A class, with the scopes around it from the outermost.
pub(super) struct PlacedClass<'a> {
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
            "type_spec" => {
                let name = self.field_text(node, "name")?;
                return Some(Scope { name, node, block: self.root().byte_range() });
            }
            "impl_item" if node.child_by_field_name("trait").is_none() => "type",
            _ => return None,
        };
        node.child_by_field_name("body")?;
        let name = self.field_text(node, field)?.rsplit("::").next()?;
        let is_wrapped = matches!(parent.kind(), "export_statement" | "decorated_definition");
        let block = if is_wrapped { self.root() } else { parent }.byte_range();
        Some(Scope { name, node, block })
    }

    pub(super) fn classes_named(&self, name: &str) -> Vec<PlacedClass<'_>> {
        let (mut found, mut around) = (Vec::new(), Vec::<Scope>::new());
        for scope in self.scopes() {
            around.retain(|outer| outer.node.end_byte() > scope.node.start_byte());
            if scope.name == name && !scope.is_namespace() {
                found.push(PlacedClass { class: scope.clone(), around: around.clone() });
            }
            if around.len() < MAX_DEPTH {
                around.push(scope);
            }
        }
        found
    }

    pub(super) fn scopes(&self) -> impl Iterator<Item = Scope<'_>> {
        self.nodes().filter_map(|visit| self.scope(visit))
    }

    /// The names that several classes bear.
    pub(super) fn repeated_classes(&self) -> Vec<&str> {
        let mut seen = BTreeSet::new();
        let names = self.scopes().filter(|it| !it.is_namespace()).map(|scope| scope.name);
        let repeated = BTreeSet::from_iter(names.filter(|name| !seen.insert(*name)));
        repeated.into_iter().take(MAX_REPEATED).collect()
    }

    /// Whether the file gives `name` to a type.
    pub fn declares_type(&self, name: &str) -> bool {
        (self.dialect().definitions.declares_type)(self, name)
    }

    /// It goes by the words, so that an error in the tree does not hide a type.
    pub(super) fn declares_type_by_keyword(&self, name: &str) -> bool {
        const KEYWORDS: [&str; 8] =
            ["class", "struct", "record", "interface", "enum", "union", "type", "using"];
        const FOLLOWING: [&str; 8] = ["{", ":", "<", "(", "=", "final", "extends", "implements"];

        let code = self.leaves().filter(|leaf| !leaf.is_comment());
        // What stands under `#ifdef LOCAL` is for the learner's own machine.
        let mut are_on = Vec::new();
        let is_compiled = |word: &&str| {
            match *word {
                "#ifdef" | "#ifndef" | "#if" => are_on.push(*word != "#ifdef"),
                "#else" => are_on.last_mut().into_iter().for_each(|is_on| *is_on = !*is_on),
                "#endif" => drop(are_on.pop()),
                _ => {}
            }
            !are_on.contains(&false)
        };
        let words: Vec<_> = code.map(|leaf| self.slice(leaf.span)).filter(is_compiled).collect();
        words.windows(3).filter(|three| three[1] == name).any(|three| {
            KEYWORDS.contains(&three[0]) && FOLLOWING.contains(&three[2])
                || [three[0], three[2]] == ["}", ";"]
        })
    }

    /// The last, among those that are nested least.
    pub(super) fn judged_class(&self, name: &str) -> Option<PlacedClass<'_>> {
        self.classes_named(name).into_iter().rev().min_by_key(|found| found.around.len())
    }
}
