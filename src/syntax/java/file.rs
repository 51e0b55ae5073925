//! What building a Java file needs to know about it.

use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::Source;
use crate::syntax::edit::blanked;
use crate::syntax::source::{children, descendants};

const TEST_LIBRARIES: [&str; 4] = ["org.junit.", "org.hamcrest.", "org.assertj.", " junit."];

/// The text without what ties it to a file's name, a folder or a test library.
pub fn in_any_file(source: &Source) -> String {
    let mut spans = junit(source);
    let top = children(source.root());
    spans.extend(top.iter().filter(|it| it.kind() == "package_declaration").map(Node::byte_range));
    // JavaFX is not on the class path, and kata has a `Pair` of its own.
    let imports_pair = |it: &&Node| {
        it.kind() == "import_declaration"
            && ["javafx.util.Pair", "javafx.util.*"]
                .iter()
                .any(|name| source.text_of(**it).contains(name))
    };
    spans.extend(top.iter().filter(imports_pair).map(Node::byte_range));
    // A public class needs a file of its own name. The other words are left on an inner class
    // when only a plug-in's region is kept.
    let mut depth = 0;
    let mut in_import = false;
    for leaf in source.leaves() {
        match leaf.kind {
            "{" => depth += 1,
            "}" => depth -= 1,
            "import" | ";" => in_import = leaf.kind == "import",
            "public" | "protected" | "private" | "static" if depth == 0 && !in_import => {
                spans.push(leaf.span);
            }
            _ => {}
        }
    }
    // The glue may have to name any inner class: the solution, or a node class of the file's own.
    spans.extend(source.scopes().filter_map(|scope| scope.modifier("private")));
    blanked(&source.text, spans)
}

/// The class `name`, which may be an inner one, as another file must name it.
pub fn class_path(source: &Source, name: &str) -> String {
    let around = source.judged_class(name).map(|found| found.around).unwrap_or_default();
    Vec::from_iter(around.iter().map(|scope| scope.name).chain([name])).join(".")
}

/// The expression that makes an object of the class `name`.
pub fn new_instance(source: &Source, name: &str, arguments: &str) -> String {
    let Some(found) = source.judged_class(name) else { return format!("new {name}({arguments})") };
    let (mut path, mut instance) = (Vec::new(), String::new());
    for scope in found.around.iter().chain([&found.class]) {
        path.push(scope.name);
        let arguments = if path.len() > found.around.len() { arguments } else { "" };
        instance = match path.len() == 1 || scope.modifier("static").is_some() {
            true => format!("new {}({arguments})", path.join(".")),
            false => format!("{instance}.new {}({arguments})", scope.name),
        };
    }
    instance
}

/// JUnit is not on the class path, so its imports and the methods that it would run are left out.
fn junit(source: &Source) -> Vec<Range<usize>> {
    let is_test_import = |node: &Node| {
        node.kind() == "import_declaration"
            && TEST_LIBRARIES.iter().any(|library| source.text_of(*node).contains(library))
    };
    let mut parts: Vec<_> = children(source.root()).into_iter().filter(is_test_import).collect();
    if !parts.is_empty() {
        parts.extend(source.nodes().map(|visit| visit.node).filter(|node| is_test(source, *node)));
    }
    parts.iter().map(Node::byte_range).collect()
}

fn is_test(source: &Source, node: Node) -> bool {
    let modifiers = node.child(0).filter(|first| first.kind() == "modifiers");
    let annotations = modifiers.into_iter().flat_map(|list| descendants(list, |_| false));
    annotations.filter_map(|visit| source.field_text(visit.node, "name")).any(|name| {
        name.ends_with("Test")
            || ["Before", "After", "DisplayName"].iter().any(|start| name.starts_with(start))
    })
}
