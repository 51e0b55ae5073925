//! Syntax that the website's toolchains read, and that older ones do not.

use std::ops::RangeInclusive;

use tree_sitter::Node;

use super::Source;
use super::source::Visit;

pub struct Construct {
    /// As a sentence would name it.
    pub name: &'static str,
    /// The release that brought it: N of Python 3.N, of JDK N or of Node.js N; 49 for TypeScript 4.9.
    pub since: u32,
    pub lines: RangeInclusive<usize>,
}

/// A release, and the name of what it brought.
pub(super) type Dated = Option<(u32, &'static str)>;

/// All that came after `release`, in the order of the text.
pub fn newer_syntax(source: &Source, release: u32) -> Vec<Construct> {
    let Some(date) = source.dialect().grammar.date else { return Vec::new() };
    let construct = |visit: Visit| {
        let (since, name) = date(source, visit).filter(|(since, _)| *since > release)?;
        let lines = source.line_at(visit.node.start_byte())..=source.line_at(visit.node.end_byte());
        Some(Construct { name, since, lines })
    };
    source.nodes().filter_map(construct).collect()
}

/// The line of the first thing that no release of the language can read.
pub fn first_slip(source: &Source) -> Option<usize> {
    let slip = (source.dialect().grammar.first_slip)(source)?;
    Some(source.line_at(slip.start_byte()))
}

pub(super) fn is_flaw(node: &Node) -> bool {
    node.is_error() || node.is_missing()
}

/// The root counts last, since it says nothing of the place.
pub(super) fn first_node(source: &Source, is_wanted: fn(&Node) -> bool) -> Option<Node<'_>> {
    source.nodes().map(|visit| visit.node).chain([source.root()]).find(is_wanted)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language;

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
