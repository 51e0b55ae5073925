//! All that is outside the file begins with a class's name, so it is the classes that are listed.

use std::ops::Range;

use crate::syntax::harmless::{Own, enclosing};
use crate::syntax::part::Part;
use crate::syntax::words::Words;

static CLASSES: Words = Words::new(include_str!("harmless.txt"));
static PACKAGES: Words = Words::new(
    "java.lang java.util java.util.function java.util.stream java.util.regex java.util.concurrent \
     java.util.concurrent.atomic java.math java.io java.text java.time javafx.util",
);
static OF_SYSTEM: Words =
    Words::new("in out err arraycopy nanoTime currentTimeMillis lineSeparator identityHashCode");
static REFLECTION: Words =
    Words::new("getClass getDeclaringClass describeConstable resolveConstantDesc");
const TYPES: &str = "class_declaration interface_declaration enum_declaration record_declaration";
const BLOCKS: &str = "block constructor_body switch_block for_statement class_body interface_body \
    enum_body";
const DOTTED: &str = "field_access scoped_type_identifier scoped_identifier";

pub fn doubt(root: Part) -> Option<Range<usize>> {
    let own = Own::of(root, scope_of);
    let doubtful = root.descendants().find_map(|part| doubt_of(part, &own)).map(Part::span);
    doubtful.or_else(|| escape_in_a_comment(root))
}

/// The compiler reads these first, so one can end its comment.
fn escape_in_a_comment(root: Part) -> Option<Range<usize>> {
    root.source.comments().find_map(|(span, text)| {
        let start = span.start + text.find("\\u")?;
        Some(start..span.end)
    })
}

fn doubt_of<'a>(part: Part<'a>, own: &Own) -> Option<Part<'a>> {
    let (text, parent) = (part.text(), part.parent());
    let is_harmless = match part.kind() {
        "native" | "class_literal" => false,
        "string_literal" | "character_literal" => {
            !["u0022", "u0027", "u005c", "u005C"].iter().any(|quote| text.contains(quote))
        }
        "import_declaration" => {
            let name = part.items().first()?.text();
            PACKAGES.has(name) || is_known_path(name)
        }
        "identifier" | "type_identifier" => {
            let is_first = parent.start() == part.start();
            let is_member = !is_first && (parent.is(DOTTED) || parent.is("method_reference"))
                || parent.is("method_invocation") && part.role() == "name";
            let is_label = parent
                .is("labeled_statement break_statement continue_statement switch_label \
                 method_declaration element_value_pair");
            if is_member || is_label {
                !REFLECTION.has(text)
            } else {
                return unknown_name(part, own);
            }
        }
        _ => true,
    };
    (!is_harmless).then_some(part)
}

fn unknown_name<'a>(name: Part<'a>, own: &Own) -> Option<Part<'a>> {
    // A variable hides no class where a type is meant.
    let fits =
        |definition: Part| name.is_name() || definition.parent().is(TYPES) || !definition.is_name();
    let is_declared = name.ancestors().any(|it| it.is("import_declaration package_declaration"));
    if is_declared || name.text() == "var" || own.definitions(name.text(), name).any(fits) {
        return None;
    }
    let starts = |outer: &Part| outer.is(DOTTED) && outer.start() == name.start();
    let path = name.ancestors().take_while(starts).last().unwrap_or(name);
    let method = path.parent().field("name").filter(|_| path.role() == "object");
    let whole = method.map_or(path.text().into(), |it| format!("{}.{}", path.text(), it.text()));
    (!is_known_path(&whole)).then_some(path)
}

/// Such as `java.util.Map.Entry`, or `System.out`.
fn is_known_path(path: &str) -> bool {
    let words = Vec::from_iter(path.split('.').map(str::trim));
    let Some(at) = words.iter().position(|word| word.starts_with(char::is_uppercase)) else {
        return false;
    };
    let is_known = match words[at..] {
        ["System", member, ..] => OF_SYSTEM.has(member),
        _ => CLASSES.has(words[at]),
    };
    is_known && (at == 0 || PACKAGES.has(&words[..at].join(".")))
}

fn scope_of(name: Part) -> Option<Range<usize>> {
    let parent = name.parent();
    let scope = match (parent.kind(), name.role()) {
        (_, "name") if parent.is(TYPES) => enclosing(parent, BLOCKS),
        ("variable_declarator", "name") if parent.parent().is("spread_parameter") => {
            parent.parent().parent().parent().span()
        }
        ("variable_declarator" | "enum_constant" | "instanceof_expression", "name")
        | ("type_pattern" | "record_pattern_component", _)
            if name.is_name() =>
        {
            enclosing(parent, BLOCKS)
        }
        ("formal_parameter", "name") | ("type_parameter", _) => parent.parent().parent().span(),
        ("catch_formal_parameter", "name") | ("inferred_parameters", _) => parent.parent().span(),
        ("enhanced_for_statement", "name") | ("lambda_expression", "parameters") => parent.span(),
        _ => return None,
    };
    Some(scope)
}
