//! What running a JavaScript or TypeScript file needs to know about it.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::edit::apply;
use crate::syntax::replaced::{Earlier, Repeat, Replaced, replaced_classes};
use crate::syntax::source::{Visit, children, descendants};
use crate::syntax::{Edit, Function, Source};

/// More than stands between a JSDoc comment and a function's name: `export default async function`.
const MAX_KEYWORDS: usize = 40;

/// Rewrites `import` and `export` so that a module runs as a script, on the same lines.
pub fn as_script(source: &Source) -> String {
    let edits = children(source.root()).into_iter().filter_map(|node| match node.kind() {
        "import_statement" => import(source, node),
        "export_statement" => Some(export(source, node)),
        _ => None,
    });
    apply(&source.text, edits.collect())
}

/// The expression that names the function `name`, wherever the file defines it.
pub fn callee(source: &Source, name: &str) -> String {
    let functions = source.functions();
    match functions.iter().rfind(|function| function.name == name && !function.is_nested) {
        Some(Function { class: Some(class), .. }) => {
            format!("({class}.{name} ? {class} : new {class}()).{name}")
        }
        None if functions.iter().any(|function| function.name.is_empty()) => {
            "module.exports".into()
        }
        _ => name.to_owned(),
    }
}

/// Those of `names` that the file uses, and does not declare at its top level.
pub fn undeclared<'n>(source: &Source, names: impl IntoIterator<Item = &'n str>) -> Vec<&'n str> {
    let mut names = Vec::from_iter(names.into_iter().filter(|name| source.text.contains(name)));
    if names.is_empty() {
        return names;
    }
    let code: Vec<_> = source.leaves().filter(|leaf| !leaf.is_comment()).collect();
    let kind = |at: usize| code.get(at).map_or("", |leaf| leaf.kind);
    let used: HashSet<_> = (code.iter().enumerate())
        .filter(|(at, leaf)| leaf.is_name() && kind(at.wrapping_sub(1)) != ".")
        .map(|(at, leaf)| (at, source.slice(leaf.span.clone())))
        // `_` is far more often a parameter that nobody reads.
        .filter(|&(at, name)| {
            name != "_" || matches!(kind(at + 1), "." | "(") || kind(at.wrapping_sub(1)) == "="
        })
        .map(|(_, name)| name)
        .collect();
    let declared = top_level_names(source);
    names.retain(|name| used.contains(name) && !declared.contains(name));
    names
}

fn top_level_names(source: &Source) -> HashSet<&str> {
    let holds_names = |node: Node| {
        let kind = node.kind();
        kind.contains("import")
            || kind.ends_with("_pattern")
            || matches!(
                kind,
                "export_statement"
                    | "ambient_declaration"
                    | "lexical_declaration"
                    | "variable_declaration"
                    | "variable_declarator"
            )
    };
    let declared = descendants(source.root(), holds_names).filter_map(|Visit { node, parent }| {
        let is_listed = parent.kind().contains("import") || parent.kind().ends_with("_pattern");
        let bare = Some(node).filter(|_| is_listed && node.kind().contains("identifier"));
        bare.or(node.child_by_field_name("name").filter(|_| node.kind().contains("declarat")))
    });
    declared.map(|name| source.text_of(name)).collect()
}

fn import(source: &Source, statement: Node) -> Option<Edit> {
    if children(statement).iter().any(|word| word.kind() == "type") {
        return Some(Edit::blank(&source.text, statement.byte_range()));
    }
    let module = format!("require({})", source.field_text(statement, "source")?);
    let mut text = format!("{module};");
    for visit in descendants(statement, |_| true).filter(|it| it.node.kind() == "identifier") {
        let name = source.text_of(visit.node);
        if visit.parent.kind() != "import_specifier" {
            text += &format!(" var {name} = {module};");
        } else if visit.parent.child_by_field_name("alias").is_none_or(|it| it == visit.node) {
            let member = source.field_text(visit.parent, "name")?;
            text += &format!(" var {{{member}: {name}}} = {module};");
        }
    }
    Some(on_the_same_lines(source, statement.byte_range(), &text))
}

fn export(source: &Source, statement: Node) -> Edit {
    let up_to = |node: Node| statement.start_byte()..node.start_byte();
    match (statement.child_by_field_name("declaration"), statement.child_by_field_name("value")) {
        (Some(declaration), _) => Edit::blank(&source.text, up_to(declaration)),
        (_, Some(value)) => on_the_same_lines(source, up_to(value), ";module.exports = "),
        _ => Edit::blank(&source.text, statement.byte_range()),
    }
}

fn on_the_same_lines(source: &Source, span: Range<usize>, text: &str) -> Edit {
    let breaks = "\n".repeat(source.slice(span.clone()).matches('\n').count());
    Edit::new(span, text.replace('\n', " ") + &breaks)
}

/// The website has no class here, so several solutions are several functions of one name.
/// `earlier` is what one does to the next, unless either is a `const` or a `let`.
pub(in crate::syntax) fn replaced(source: &Source, earlier: Earlier) -> Replaced {
    let mut replaced = replaced_classes(source, Earlier::Clashes);
    let mut latest = HashMap::<&str, Node>::new();
    for statement in children(source.root()).into_iter().rev() {
        let Some(name) = declared_function(source, statement) else { continue };
        let Some(last) = latest.get(name) else {
            latest.insert(name, statement);
            continue;
        };
        if earlier == Earlier::Clashes
            || [last, &statement].iter().any(|node| node.kind() == "lexical_declaration")
        {
            replaced.clashing.push(statement.byte_range());
        }
        let line = source.line_at(last.start_byte());
        replaced.repeats.push(Repeat { name: name.to_owned(), line });
    }
    replaced
}

fn declared_function<'a>(source: &'a Source, statement: Node) -> Option<&'a str> {
    match statement.kind() {
        "function_declaration" => source.field_text(statement, "name"),
        "variable_declaration" | "lexical_declaration" if statement.named_child_count() == 1 => {
            let declarator = statement.named_child(0)?;
            let value = declarator.child_by_field_name("value")?;
            source.field_text(declarator, "name").filter(|_| value.kind().contains("function"))
        }
        _ => None,
    }
}

/// A function with its `const`.
pub(super) fn whole_item(source: &Source, span: Range<usize>) -> Range<usize> {
    let mut statements = children(source.root()).into_iter().map(|node| node.byte_range());
    statements.find(|statement| statement.contains(&span.start)).unwrap_or(span)
}

/// The JSDoc of a function.
pub(super) fn comment_above<'a>(source: &'a Source, node: Node) -> &'a str {
    let start = node.start_byte();
    let above = source.comments().take_while(|(span, _)| span.end <= start);
    let last = above.filter(|(_, text)| text.starts_with("/*")).last();
    let is_its_own = |between: &str| {
        let code = between.lines().map(str::trim).filter(|line| !line.starts_with("//"));
        let code: String = code.collect();
        code.len() <= MAX_KEYWORDS && !code.contains(['{', '}', ';'])
    };
    last.filter(|(span, _)| is_its_own(source.slice(span.end..start))).map_or("", |it| it.1)
}
