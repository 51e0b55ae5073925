//! Syntax that the website's toolchains read, and that older ones do not.

use std::ops::RangeInclusive;

use tree_sitter::Node;

use super::Source;
use super::source::{Visit, children};
use crate::model::Language;

pub struct Construct {
    /// As a sentence would name it.
    pub name: &'static str,
    /// The release that brought it: N of Python 3.N, of JDK N or of Node.js N; 49 for TypeScript 4.9.
    pub since: u32,
    pub lines: RangeInclusive<usize>,
}

type Dated = Option<(u32, &'static str)>;

/// All that came after `release`, in the order of the text.
pub fn newer_syntax(source: &Source, release: u32) -> Vec<Construct> {
    let date: fn(&Source, Visit) -> Dated = match source.language {
        Language::Python => in_python,
        Language::Java => in_java,
        Language::JavaScript => in_javascript,
        Language::TypeScript => in_typescript,
        // Their compilers name what they cannot read, or tell in advance what they have.
        Language::Rust | Language::Go | Language::Cpp => return Vec::new(),
    };
    let construct = |visit: Visit| {
        let (since, name) = date(source, visit).filter(|(since, _)| *since > release)?;
        let lines = source.line_at(visit.node.start_byte())..=source.line_at(visit.node.end_byte());
        Some(Construct { name, since, lines })
    };
    source.nodes().filter_map(construct).collect()
}

/// The line of the first thing that no release of the language can read.
pub fn first_slip(source: &Source) -> Option<usize> {
    let is_slip = |node: &Node| match source.language {
        // Its grammar is not whole, and macros hide much from it, so little is certain.
        Language::Cpp => node.is_missing() && matches!(node.kind(), ";" | ")" | "}"),
        _ => node.is_error() || node.is_missing() || node.kind() == "print_statement",
    };
    if source.language == Language::Cpp && source.nodes().any(defines_a_macro) {
        return None;
    }
    let slip = source.nodes().map(|visit| visit.node).find(is_slip);
    let slip = slip.or(Some(source.root()).filter(is_slip))?;
    Some(source.line_at(slip.start_byte()))
}

fn defines_a_macro(visit: Visit) -> bool {
    matches!(visit.node.kind(), "preproc_def" | "preproc_function_def")
}

fn has_child(node: Node, kind: &str) -> bool {
    children(node).iter().any(|child| child.kind() == kind)
}

fn in_python(source: &Source, Visit { node, parent }: Visit) -> Dated {
    Some(match (node.kind(), parent.kind()) {
        ("expression_list", "for_statement") if has_child(node, "list_splat") => {
            (9, "`*` after `in`")
        }
        ("with_clause", _) if has_child(node, "(") => (10, "`with` in brackets"),
        ("named_expression", "subscript" | "set" | "set_comprehension") => {
            (10, "`:=` with no brackets of its own")
        }
        ("match_statement", _) => (10, "`match`"),
        ("list_splat", "subscript") => (11, "`*` in an index"),
        ("except_clause", _) if has_child(node, "*") => (11, "`except*`"),
        ("type_parameter", "function_definition" | "class_definition") => (12, "type parameters"),
        ("type_alias_statement", _) if source.text_of(node).starts_with("type ") => (12, "`type`"),
        ("interpolation", "string") if is_freely_nested(source, node, parent) => {
            (12, "this f-string")
        }
        ("except_clause", _) if has_child(node, ",") => (14, "`except` with no brackets"),
        ("string_start", _) if source.text_of(node).contains(['t', 'T']) => (14, "a t-string"),
        _ => return None,
    })
}

/// Whether a field of an f-string holds the string's own quotes, a backslash or a line's end.
fn is_freely_nested(source: &Source, field: Node, string: Node) -> bool {
    let opening = string.child(0).map_or("", |start| source.text_of(start));
    let quotes = opening.trim_start_matches(char::is_alphabetic);
    let text = source.text_of(field);
    text.contains(quotes) || text.contains('\\') || quotes.len() == 1 && text.contains('\n')
}

fn in_java(source: &Source, Visit { node, parent }: Visit) -> Dated {
    Some(match (node.kind(), parent.kind()) {
        ("switch_rule", _) => (14, "`case ... ->`"),
        ("yield_statement", _) => (14, "`yield`"),
        (",", "switch_label") => (14, "a `case` with several values"),
        ("string_literal", _) if source.text_of(node).starts_with("\"\"\"") => (15, "a text block"),
        ("record_declaration", _) => (16, "a record"),
        ("instanceof_expression", _) if node.child_by_field_name("name").is_some() => {
            (16, "`instanceof` with a name")
        }
        ("sealed" | "non-sealed", "modifiers") => (17, "a sealed class"),
        ("pattern" | "null_literal", "switch_label") => (21, "a pattern in a `switch`"),
        ("record_pattern", _) => (21, "a record pattern"),
        ("underscore_pattern", _) => (22, "`_` as a name"),
        ("identifier", _) if source.text_of(node) == "_" => (22, "`_` as a name"),
        _ => return None,
    })
}

fn in_javascript(source: &Source, Visit { node, .. }: Visit) -> Dated {
    Some(match node.kind() {
        "class_static_block" => (18, "a `static` block"),
        "regex_flags" if source.text_of(node).contains('v') => (20, "the flag `v`"),
        "regex_pattern" if source.text_of(node).contains("(?i:") => (24, "`(?i:`"),
        "using_declaration" => (24, "`using`"),
        _ => return None,
    })
}

fn in_typescript(_: &Source, Visit { node, parent }: Visit) -> Dated {
    Some(match (node.kind(), parent.kind()) {
        ("satisfies_expression", _) => (49, "`satisfies`"),
        ("accessor", _) => (49, "`accessor`"),
        ("const", "type_parameter") => (50, "a `const` type parameter"),
        ("using", _) => (52, "`using`"),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each text is sound, and its newest syntax is of that release; 0 if it has none.
    fn dates(language: Language, around: &str, rows: &[(&str, u32)]) {
        for (text, since) in rows {
            let source = Source::parse(language, around.replace("...", text));
            let newest = newer_syntax(&source, 0).iter().map(|it| it.since).max();
            assert_eq!((newest.unwrap_or(0), first_slip(&source)), (*since, None), "{text}");
        }
    }

    #[test]
    fn python_is_dated() {
        let rows = [
            ("for x in *a, *b: pass", 9),
            ("with (a as b, c as d): pass", 10),
            ("a[i := 0]", 10),
            ("match a:\n    case [x, *_] if x: pass\n    case Node(val=0) | None: pass", 10),
            ("a[*b]", 11),
            ("try: pass\nexcept* A: pass", 11),
            ("def f[T](a: T): pass", 12),
            ("type Grid = list[int]", 12),
            ("f\"{a[\"k\"]}\"", 12),
            ("f\"{'\\n'.join(a)}\"", 12),
            ("try: pass\nexcept A, B: pass", 14),
            ("t'{a}'", 14),
            ("match = f\"{a['k']}\"; type(a).b = c[(i := 0)]; d: List[int] = []", 0),
            ("try: pass\nexcept (A, B): pass", 0),
        ];
        dates(Language::Python, "...\n", &rows);
    }

    #[test]
    fn java_is_dated() {
        let rows = [
            ("int y = switch (x) { case 1 -> 2; default -> { yield 3; } };", 14),
            ("switch (x) { case 1, 2: break; }", 14),
            ("var s = \"\"\"\n a\"\"\";", 15),
            ("record P(int x) {}", 16),
            ("if (o instanceof Integer i && i > 0) {}", 16),
            ("switch (o) { case Integer i when i > 0 -> {} default -> {} }", 21),
            ("switch (o) { case null: break; }", 21),
            ("if (o instanceof P(int x, var y)) {}", 21),
            ("m.computeIfAbsent(x, _ -> 1);", 22),
            ("for (int _ : a) {}", 22),
            ("switch (c) { case ',': int record = 1; } if (o instanceof List<?>) {}", 0),
        ];
        dates(Language::Java, "class A { void f() { ... } }", &rows);
    }

    #[test]
    fn javascript_and_typescript_are_dated() {
        let rows = [("class A { static { b(); } }", 18), ("/a/v", 20), ("/v/g", 0)];
        dates(Language::JavaScript, "...;", &rows);
        let rows = [("a satisfies B", 49), ("function f<const T>() {}", 50), ("a as const", 0)];
        dates(Language::TypeScript, "...;", &rows);
    }

    #[test]
    fn a_slip_is_found_beside_newer_syntax() {
        for (language, text, line) in [
            (Language::Python, "match a:\n    case 1: pass\nb = = 2\n", Some(3)),
            (Language::Python, "match a:\n    case 1: pass\nprint a\n", Some(3)),
            (Language::Java, "class A {\nrecord P(int x) {}\nint y = 1\n}", Some(3)),
            (Language::Cpp, "int f() {\nprint(\"a\");\nreturn 1\n}", Some(3)),
            (Language::Cpp, "#define END ;\nint f() { return 1 END }", None),
        ] {
            assert_eq!(first_slip(&Source::parse(language, text.into())), line, "{text}");
        }
    }
}
