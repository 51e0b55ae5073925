//! All of the C library is in scope, so every name must be listed or be the file's own. A declaration
//! without a definition makes nothing its own.

use std::ops::Range;

use crate::model::text::identifiers;
use crate::syntax::harmless::{EVERYWHERE, Own, enclosing};
use crate::syntax::part::Part;
use crate::syntax::words::Words;

static NAMES: Words = Words::new(include_str!("harmless.txt"));
static HEADERS: Words = Words::new(
    "bits/stdc++.h algorithm any array bit bitset cassert cctype cfloat charconv chrono cinttypes \
     climits cmath compare complex concepts cstddef cstdint cstdio cstdlib cstring ctime deque \
     exception format forward_list functional initializer_list iomanip ios iostream istream iterator \
     limits list map memory numbers numeric optional ostream print queue random ranges regex set span \
     sstream stack stdexcept string string_view tuple type_traits unordered_map unordered_set utility \
     valarray variant vector assert.h ctype.h float.h inttypes.h limits.h math.h stdbool.h stddef.h \
     stdint.h stdio.h stdlib.h string.h time.h ext/pb_ds/assoc_container.hpp ext/pb_ds/tree_policy.hpp",
);
/// What the text of a macro may have besides names.
static KEYWORDS: Words = Words::new(
    "auto bool break char const continue do double else false float for if int long new nullptr return \
     short signed sizeof true unsigned void while first second push_back emplace_back pop_back insert \
     __VA_ARGS__",
);
/// A function or a macro of the file's own with such a name may still leave the library's in reach.
static IN_THE_LIBRARY: Words = Words::new(
    "remove rename unlink link symlink open creat write truncate rmdir mkdir chmod chown chdir system \
     popen fopen freopen fork kill socket connect syscall execl execlp execv execvp ofstream fstream \
     filebuf filesystem",
);
const USES: &str = "identifier type_identifier namespace_identifier";
const BLOCKS: &str = "compound_statement for_statement for_range_loop if_statement while_statement \
    switch_statement field_declaration_list";
const DECLARATORS: &str = "pointer_declarator reference_declarator array_declarator init_declarator \
    structured_binding_declarator variadic_declarator parenthesized_declarator";
const TYPES: &str = "class_specifier struct_specifier union_specifier enum_specifier";

pub fn doubt(root: Part) -> Option<Range<usize>> {
    let own = Own::of(root, scope_of);
    root.descendants().find_map(|part| doubt_of(part, &own)).map(Part::span)
}

fn doubt_of<'a>(part: Part<'a>, own: &Own) -> Option<Part<'a>> {
    let text = part.text();
    let is_harmless = match part.kind() {
        "extern" | "gnu_asm_expression" | "attribute_specifier" | "ms_declspec_modifier" => false,
        "preproc_include" => {
            HEADERS.has(part.field("path")?.text().trim_start_matches('<').trim_end_matches('>'))
        }
        "preproc_call" => {
            let words = Vec::from_iter(identifiers(text).take(3));
            matches!(
                words[..],
                ["pragma", "once"] | ["pragma", "GCC", "optimize" | "target"] | ["undef", _]
            )
        }
        "preproc_def" | "preproc_function_def" => is_known_macro(part, own),
        _ if part.is(USES) && !is_known(part, own) => {
            let is_qualified = part.parent().is("qualified_identifier");
            return Some(if is_qualified { part.parent() } else { part });
        }
        _ => true,
    };
    (!is_harmless).then_some(part)
}

fn is_known(name: Part, own: &Own) -> bool {
    let is_templated = name.role() == "name" && name.parent().is("template_type template_function");
    let used = if is_templated { name.parent() } else { name };
    let parent = used.parent();
    let is_about_a_macro = parent.is("preproc_ifdef preproc_defined preproc_params");
    if NAMES.has(name.text()) || is_about_a_macro || name.text() == "remove" && is_algorithm(name) {
        return true;
    }
    if !parent.is("qualified_identifier") || used.role() == "scope" && !is_inside_a_path(parent) {
        return own.has(name);
    }
    // After `::`, a name is the file's own only if what stands before is.
    let path = if used.role() == "scope" { parent.parent() } else { parent };
    match path.field("scope") {
        Some(scope) => own.has(scope.field("name").unwrap_or(scope)),
        None => own.has(name) && !IN_THE_LIBRARY.has(name.text()),
    }
}

fn is_inside_a_path(path: Part) -> bool {
    path.parent().is("qualified_identifier")
}

/// With one argument, `remove` deletes a file.
fn is_algorithm(name: Part) -> bool {
    let callee =
        name.ancestors().take_while(|it| it.is("qualified_identifier")).last().unwrap_or(name);
    let call = callee.parent().call().filter(|_| callee.role() == "function");
    call.is_some_and(|call| call.arguments.len() > 1)
}

/// Its text is not parsed, and may be put anywhere.
fn is_known_macro(definition: Part, own: &Own) -> bool {
    let body = definition.field("value").map_or("", Part::text);
    let body = body.split_once("//").filter(|_| !body.contains('"')).map_or(body, |(code, _)| code);
    let parameters = definition.field("parameters").map_or("", Part::text);
    let declared = Vec::from_iter(identifiers(body).zip(identifiers(body).skip(1)));
    let is_known = |word: &str| {
        let is_own = own.has_anywhere(word)
            || declared.iter().any(|&(kind, name)| name == word && matches!(kind, "int" | "auto"));
        word.starts_with(|it: char| it.is_ascii_digit())
            || NAMES.has(word)
            || KEYWORDS.has(word)
            || identifiers(parameters).any(|parameter| parameter == word)
            || is_own && !IN_THE_LIBRARY.has(word)
    };
    // An escape such as `\n` is no name, and `##` makes new ones.
    !body.contains("##") && identifiers(&body.replace("\\n", " ")).all(is_known)
}

fn scope_of(name: Part) -> Option<Range<usize>> {
    let mut declarator = name;
    let is_declared = |part: Part| matches!(part.role(), "declarator" | "");
    while declarator.parent().is(DECLARATORS) && is_declared(declarator) {
        declarator = declarator.parent();
    }
    let parent = declarator.parent();
    let beyond_the_library = |scope: Range<usize>| {
        let is_global = scope == EVERYWHERE;
        (!is_global || !IN_THE_LIBRARY.has(name.text())).then_some(scope)
    };
    let onwards = |scope: Range<usize>| beyond_the_library(scope).map(|it| name.start()..it.end);
    match (parent.kind(), declarator.role()) {
        (
            "parameter_declaration"
            | "optional_parameter_declaration"
            | "variadic_parameter_declaration",
            "declarator",
        ) => {
            let holders = "function_definition lambda_expression template_declaration catch_clause";
            let is_prototype = |outer: &Part| {
                outer.is("declaration field_declaration type_descriptor type_definition")
            };
            parent
                .ancestors()
                .find(|outer| outer.is(holders) || is_prototype(outer))
                .map(Part::span)
        }
        ("declaration" | "for_range_loop" | "type_definition", "declarator")
        | ("alias_declaration" | "concept_definition", "name") => {
            if parent.parent().is("field_declaration_list") {
                return Some(parent.parent().span());
            }
            onwards(enclosing(declarator, BLOCKS))
        }
        ("field_declaration", "declarator") => Some(enclosing(name, "field_declaration_list")),
        ("function_declarator", "declarator") => function_scope(name, parent),
        (_, "name") if parent.is(TYPES) => {
            let is_defined = parent.field("body").is_some();
            beyond_the_library(enclosing(parent, BLOCKS)).filter(|_| is_defined)
        }
        ("enumerator", "name") => beyond_the_library(enclosing(parent, BLOCKS)),
        ("preproc_def" | "preproc_function_def", "name") => beyond_the_library(EVERYWHERE),
        ("lambda_capture_initializer", "left") => Some(enclosing(parent, "lambda_expression")),
        ("type_parameter_declaration" | "variadic_type_parameter_declaration", _)
        | ("optional_type_parameter_declaration", "name") => Some(parent.parent().parent().span()),
        _ => None,
    }
}

fn function_scope(name: Part, declarator: Part) -> Option<Range<usize>> {
    let whole = declarator.ancestors().find(|outer| !outer.is(DECLARATORS))?;
    let block = whole.ancestors().find(|outer| outer.is(BLOCKS));
    if block.is_some_and(|block| block.is("field_declaration_list")) {
        return block.map(Part::span);
    }
    if IN_THE_LIBRARY.has(name.text()) {
        return None;
    }
    // `vector<int> row(size);` reads as the declaration of a function.
    let parameters = declarator.field("parameters")?.items();
    let is_bare_name =
        |part: &Part| matches!(part.items()[..], [only] if only.is("type_identifier"));
    if whole.is("function_definition") {
        Some(EVERYWHERE)
    } else {
        let is_of_a_class = !whole.field("type")?.is("primitive_type sized_type_specifier");
        let is_variable = is_of_a_class || parameters.first().is_some_and(is_bare_name);
        block.filter(|_| is_variable).map(|block| name.start()..block.end())
    }
}
