//! Small edits of a Python file, of the kinds that people get wrong.

use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::source::{Visit, descendants};
use crate::syntax::{Edit, Source};

/// Variables that are bound near each other tend to be alike, so only the nearest are tried.
const OTHER_VARIABLES: usize = 4;

/// Each is one edit inside a function, and leaves the file well formed.
pub fn mutations(source: &Source) -> Vec<Edit> {
    let variables = variables(source);
    let mut edits = Vec::new();
    for visit in descendants(source.root(), |node| node.kind() != "type") {
        let span = visit.node.byte_range();
        if !variables.iter().any(|variable| variable.scope.contains(&span.start)) {
            continue;
        }
        let replacements = (other_operators(visit).iter().map(|text| (*text).to_owned()))
            .chain(off_by_one(source, visit))
            .chain(dropped(source, visit))
            .chain(other_variables(source, visit, &variables));
        edits.extend(replacements.map(|text| Edit::new(span.clone(), text)));
    }
    edits
}

fn other_operators(Visit { node, parent }: Visit) -> &'static [&'static str] {
    match (parent.kind(), node.kind()) {
        ("comparison_operator", "<") => &["<=", ">", "!="],
        ("comparison_operator", "<=") => &["<", ">=", "=="],
        ("comparison_operator", ">") => &[">=", "<", "!="],
        ("comparison_operator", ">=") => &[">", "<=", "=="],
        ("comparison_operator", "==") => &["!=", "<=", ">="],
        ("comparison_operator", "!=") => &["==", "<", ">"],
        ("comparison_operator", "in") => &["not in"],
        ("comparison_operator", "not in") => &["in"],
        ("boolean_operator", "and") => &["or"],
        ("boolean_operator", "or") => &["and"],
        ("binary_operator", "+") => &["-"],
        ("binary_operator", "-") => &["+"],
        ("augmented_assignment", "+=") => &["-=", "="],
        ("augmented_assignment", "-=") => &["+=", "="],
        (_, "true") => &["False"],
        (_, "false") => &["True"],
        ("break_statement", _) => &["continue"],
        ("continue_statement", _) => &["break"],
        _ => &[],
    }
}

/// A number, a length or a bound of a range, one higher and one lower.
fn off_by_one(source: &Source, Visit { node, parent }: Visit) -> Vec<String> {
    let text = source.text_of(node);
    let calls = |call: Node, name| source.field_text(call, "function") == Some(name);
    let is_bound = || {
        parent.kind() == "slice"
            || parent.kind() == "argument_list"
                && parent.parent().is_some_and(|it| calls(it, "range"))
    };
    match (node.kind(), text.parse::<i64>()) {
        ("integer", Ok(number)) => {
            vec![number.saturating_add(1).to_string(), format!("({})", number - 1)]
        }
        (kind, _)
            if kind == "integer" || calls(node, "len") || kind == "identifier" && is_bound() =>
        {
            vec![format!("({text} + 1)"), format!("({text} - 1)")]
        }
        _ => Vec::new(),
    }
}

/// A statement, or a `not`, left out.
fn dropped(source: &Source, Visit { node, .. }: Visit) -> Option<String> {
    match node.kind() {
        "not_operator" => source.field_text(node, "argument").map(str::to_owned),
        "expression_statement" if node.child(0)?.kind() == "string" => None,
        "expression_statement"
        | "return_statement"
        | "break_statement"
        | "continue_statement"
        | "if_statement" => Some("pass".into()),
        _ => None,
    }
}

struct Variable<'a> {
    name: &'a str,
    /// Where it is first bound.
    at: usize,
    /// The body of its function.
    scope: Range<usize>,
}

fn other_variables(source: &Source, visit: Visit, variables: &[Variable]) -> Vec<String> {
    let (name, at) = (source.text_of(visit.node), visit.node.start_byte());
    let is_member = visit.parent.child_by_field_name("attribute") == Some(visit.node);
    if visit.node.kind() != "identifier" || is_member || binds(visit) {
        return Vec::new();
    }
    let mut visible: Vec<_> =
        variables.iter().filter(|it| it.scope.contains(&at) && it.name != "self").collect();
    let Some(own) = visible.iter().rfind(|it| it.name == name).map(|it| it.at) else {
        return Vec::new();
    };
    visible.retain(|it| it.name != name && it.at < at);
    visible.sort_by_key(|it| it.at.abs_diff(own));
    let mut names: Vec<String> = Vec::new();
    for variable in visible {
        if names.len() < OTHER_VARIABLES && !names.iter().any(|name| name == variable.name) {
            names.push(variable.name.to_owned());
        }
    }
    names
}

/// Whether this name is a parameter, or is given a value here.
fn binds(Visit { node, parent }: Visit) -> bool {
    match parent.kind() {
        "parameters" | "typed_parameter" | "pattern_list" | "tuple_pattern" => true,
        "assignment" | "for_statement" | "for_in_clause" => {
            parent.child_by_field_name("left") == Some(node)
        }
        "default_parameter" | "typed_default_parameter" => parent.child(0) == Some(node),
        _ => false,
    }
}

fn variables(source: &Source) -> Vec<Variable<'_>> {
    let (mut found, mut functions) = (Vec::<Variable>::new(), Vec::<Range<usize>>::new());
    for visit in source.nodes() {
        let (node, at) = (visit.node, visit.node.start_byte());
        while functions.pop_if(|body| body.end <= at).is_some() {}
        if node.kind() == "function_definition" {
            functions.extend(node.child_by_field_name("body").map(|body| body.byte_range()));
        }
        let Some(scope) = functions.last() else { continue };
        let name = source.text_of(node);
        if node.kind() == "identifier"
            && binds(visit)
            && !found.iter().any(|known| known.name == name && known.scope == *scope)
        {
            found.push(Variable { name, at, scope: scope.clone() });
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language;

    #[test]
    fn every_kind_of_edit_is_made_and_each_parses() {
        let text = "def f(low: int, high):\n    if low < high and not high:\n        low = 7\n    return range(low)\n";
        let mutants: Vec<_> = (mutations(&Source::parse(Language::Python, text.into())).iter())
            .map(|edit| edit.applied_to(text))
            .collect();
        for changed in [
            "low <= high",
            "high or not",
            "and high:",
            "= 8",
            "  pass",
            "range(high)",
            "range((low - 1))",
        ] {
            assert!(mutants.iter().any(|mutant| mutant.contains(changed)), "{changed}");
        }
        for mutant in mutants {
            assert!(mutant != text && mutant.starts_with("def f(low: int, high):"), "{mutant}");
            assert!(!Source::parse(Language::Python, mutant).is_flawed);
        }
    }
}
