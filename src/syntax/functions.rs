//! The functions that a file defines, and which of them calls which.

use std::collections::{BTreeSet, HashSet};
use std::ops::{Range, RangeInclusive};

use tree_sitter::Node;

use super::Source;
use super::classes::Scope;
use super::source::{Visit, children};
use super::tokens::Leaf;
use crate::model::Naming;

const ANY_ARGUMENTS: RangeInclusive<usize> = 0..=usize::MAX;
/// Between a class and its method, in the website's JavaScript.
const PROTOTYPE: &str = ".prototype.";

#[derive(Clone, Debug)]
pub struct Function {
    /// Empty for JavaScript's `export default function`.
    pub name: String,
    pub line: usize,
    /// How many arguments it takes, without `self`.
    pub takes: RangeInclusive<usize>,
    pub class: Option<String>,
    /// It stands inside another function.
    pub is_nested: bool,
    /// It may be a function: a name for the result of a call, or what looks like a definition
    /// where the tree has an error.
    pub is_doubtful: bool,
    /// What it and its nested functions call, and the members that they name.
    pub calls: BTreeSet<String>,
    pub(super) span: Range<usize>,
}

/// A name and the parameters that go with it. Without parameters, the value is not a literal function.
pub(super) struct Header<'a> {
    pub name: &'a str,
    pub parameters: Option<Node<'a>>,
}

impl<'a> Header<'a> {
    fn of(name: &'a str, value: Node<'a>) -> Option<Self> {
        let name = match name {
            "module.exports" => "",
            method if method.contains(PROTOTYPE) => method,
            _ => name.rsplit('.').next()?,
        };
        let parameters =
            value.child_by_field_name("parameters").or(value.child_by_field_name("parameter"));
        let may_be_function =
            matches!(value.kind(), "call" | "call_expression" | "identifier" | "attribute");
        (parameters.is_some() || may_be_function && !name.is_empty())
            .then_some(Self { name, parameters })
    }
}

impl Source {
    /// In the order of the text.
    pub fn functions(&self) -> Vec<Function> {
        let (mut functions, mut classes) = (Vec::new(), Vec::<Scope>::new());
        let mut outer_end = 0;
        for visit in self.nodes() {
            let node = visit.node;
            while classes.pop_if(|class| class.node.end_byte() <= node.start_byte()).is_some() {}
            classes.extend(self.scope(visit).filter(|scope| !scope.is_namespace()));
            let Some(Header { name, parameters }) = self.header(visit) else { continue };
            let is_nested = node.start_byte() < outer_end;
            if is_nested && parameters.is_none() {
                continue;
            }
            // With a brace missing, the functions that follow only seem to be inside this one.
            if !is_nested && (self.dialect().grammar.blocks_by_indentation || !node.has_error()) {
                outer_end = node.end_byte();
            }
            let (owner, name) = (name.rsplit_once("::").or(name.rsplit_once(PROTOTYPE)))
                .map_or((None, name), |(a, b)| (Some(a), b));
            let owner = owner.or_else(|| (self.dialect().definitions.receiver)(self, node));
            functions.push(Function {
                name: self.plain_name(name),
                line: self.line_at(node.start_byte()),
                takes: parameters.map_or(ANY_ARGUMENTS, |list| self.argument_counts(list)),
                class: owner.or(classes.last().map(|class| class.name)).map(str::to_owned),
                is_nested,
                is_doubtful: parameters.is_none(),
                calls: BTreeSet::new(),
                span: node.byte_range(),
            });
        }
        let code: Vec<Leaf> = self.leaves().filter(|leaf| !leaf.is_comment()).collect();
        self.note_calls(&code, &mut functions);
        if self.is_flawed {
            functions.extend(self.overlooked(&code, &functions));
        }
        functions
    }

    /// In Go a capital only exports a function, so `Encode` is a problem's `encode`.
    fn plain_name(&self, name: &str) -> String {
        let mut name = name.to_owned();
        if let (Naming::CapitalExports, Some(first)) = (self.language.naming(), name.get_mut(..1)) {
            first.make_ascii_lowercase();
        }
        name
    }

    /// Each class as a function, since calling it makes an object.
    pub fn constructors(&self) -> impl Iterator<Item = Function> {
        self.scopes().filter(|scope| !scope.is_namespace()).map(|Scope { name, node, .. }| {
            Function {
                name: name.to_owned(),
                line: self.line_at(node.start_byte()),
                takes: ANY_ARGUMENTS,
                class: Some(name.to_owned()),
                is_nested: false,
                is_doubtful: false,
                calls: BTreeSet::new(),
                span: node.byte_range(),
            }
        })
    }

    pub(super) fn header<'a>(&'a self, visit: Visit<'a>) -> Option<Header<'a>> {
        (self.dialect().definitions.header)(self, visit.node)
    }

    /// That of a function that is declared as one.
    pub(super) fn declared_header<'a>(&'a self, node: Node<'a>) -> Option<Header<'a>> {
        let field = |name| node.child_by_field_name(name);
        let (name, value) = match node.kind() {
            "function_definition"
            | "function_item"
            | "method_declaration"
            | "method_definition"
            | "function_declaration"
            | "generator_function_declaration" => (self.field_text(node, "name")?, node),
            "var_spec" => (
                self.field_text(node, "name")?,
                field("value")?.named_child(0).filter(|it| it.kind() == "func_literal")?,
            ),
            _ => return None,
        };
        Header::of(name, value)
    }

    /// The same, or that of a name which is given what may be a function.
    pub(super) fn declared_or_assigned_header<'a>(&'a self, node: Node<'a>) -> Option<Header<'a>> {
        let field = |name| node.child_by_field_name(name);
        let (name, value) = match node.kind() {
            "assignment" | "assignment_expression" => {
                (self.field_text(node, "left")?, field("right")?)
            }
            "variable_declarator" | "public_field_definition" => {
                (self.field_text(node, "name")?, field("value")?)
            }
            "field_definition" => (self.field_text(node, "property")?, field("value")?),
            "pair" => (self.field_text(node, "key")?, field("value")?),
            "export_statement" => ("", field("value")?),
            _ => return self.declared_header(node),
        };
        Header::of(name, value)
    }

    fn argument_counts(&self, list: Node) -> RangeInclusive<usize> {
        // `x => ...` has a name in place of a list.
        let parameters = if list.kind() == "identifier" { vec![list] } else { children(list) };
        let (mut least, mut most) = (0, 0usize);
        for parameter in parameters.iter().filter(|node| node.is_named() && !node.is_extra()) {
            match (parameter.kind(), self.text_of(*parameter)) {
                ("self_parameter", _) | (_, "self" | "cls" | "*" | "/") => {}
                (_, text) if text.starts_with('*') || text.contains("...") => most = usize::MAX,
                ("optional_parameter", _) => most = most.saturating_add(1),
                // As in `n, k int`.
                ("parameter_declaration", _) if self.dialect().definitions.groups_parameters => {
                    let names = parameter.children_by_field_name("name", &mut list.walk()).count();
                    (least, most) = (least + names.max(1), most.saturating_add(names.max(1)));
                }
                (_, text) => {
                    least += usize::from(!text.contains('='));
                    most = most.saturating_add(1);
                }
            }
        }
        least..=most
    }

    fn note_calls(&self, code: &[Leaf], functions: &mut [Function]) {
        let mut outer = functions.iter_mut().filter(|function| !function.is_nested).peekable();
        for window in code.windows(3) {
            let [before, name, after] = window else { continue };
            if !name.is_name() || after.kind != "(" && !matches!(before.kind, "." | "::" | "->") {
                continue;
            }
            while outer.next_if(|function| function.span.end <= name.span.start).is_some() {}
            if let Some(function) = outer.peek_mut().filter(|it| it.span.start <= name.span.start) {
                function.calls.insert(self.plain_name(self.slice(name.span.clone())));
            }
        }
    }

    /// Names that stand as they do in a definition, though the tree has none for them.
    fn overlooked(&self, code: &[Leaf], known: &[Function]) -> Vec<Function> {
        let mut names: HashSet<&str> = known.iter().map(|it| it.name.as_str()).collect();
        let precedes_a_name = self.dialect().definitions.precedes_a_name;
        (code.windows(3))
            .filter(|three| three[1].is_name() && precedes_a_name(self, &three[0]))
            .filter(|three| matches!(three[2].kind, "(" | "="))
            .map(|three| three[1].span.clone())
            .filter(|span| names.insert(self.slice(span.clone())))
            .map(|span| Function {
                name: self.slice(span.clone()).to_owned(),
                line: self.line_at(span.start),
                takes: ANY_ARGUMENTS,
                class: None,
                is_nested: false,
                is_doubtful: true,
                calls: BTreeSet::new(),
                span,
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::Language;

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn comments_and_strings_hide_definitions(noise in "[a-z{}(); ]{0,12}") {
            let text = format!(
                "// f() {{{noise}\n/* f() {{ */ auto s = R\"x(f() {{{noise})\")x\";\n\
                 #if 0\nint f() {{{noise}\n#endif\nint* f(map<a, b> x, int y = 0) {{ g(); }}"
            );
            let found = Source::parse(Language::Cpp, text).functions();
            let found: Vec<_> = found.iter().map(|it| (&*it.name, it.takes.clone(), it.line)).collect();
            prop_assert_eq!(found, [("f", 1..=2, 6)]);
        }
    }
}
