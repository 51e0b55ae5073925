//! Besides the globals, the ways out are the global object, which a plain function has as `this`, and
//! `Function`, which is every function's `constructor`. A computed member can spell either, so what
//! one gives may be called only if it comes from a table that the file wrote out.

use std::ops::Range;

use crate::syntax::harmless::{EVERYWHERE, Own, enclosing};
use crate::syntax::part::Part;
use crate::syntax::words::Words;

static GLOBALS: Words = Words::new(include_str!("harmless.txt"));
/// Globals that may be used only with one of `MEMBERS`.
static HOLDERS: Words = Words::new("Object console module performance _");
static MEMBERS: Words = Words::new(
    "assign create entries freeze fromEntries groupBy hasOwn is keys values prototype exports now \
     log debug dir error info table warn assert time timeEnd \
     chunk clamp clone cloneDeep compact countBy difference every fill filter find findIndex findLast \
     findLastIndex first flatten flattenDeep forEach head inRange includes intersection isEmpty isEqual \
     last map max maxBy mean memoize min minBy orderBy partition random range reduce reverse sample \
     shuffle size some sortBy sortedIndex sortedIndexBy sortedLastIndex sum sumBy take times union \
     uniq uniqBy uniqWith unzip without xor zip",
);
static REFLECTION: Words = Words::new(
    "constructor __proto__ __lookupGetter__ __lookupSetter__ __defineGetter__ __defineSetter__ \
     caller callee prepareStackTrace captureStackTrace eval require mainModule getBuiltinModule",
);
/// Giving one of these a value, with no declaration, does not make it the file's own.
static HARMFUL_GLOBALS: Words = Words::new(
    "process require module global globalThis eval Function fetch Reflect Proxy Object WebAssembly \
     WebSocket EventSource localStorage _",
);
const NAMES: &str =
    "identifier shorthand_property_identifier shorthand_property_identifier_pattern";
const BLOCKS: &str = "statement_block for_statement for_in_statement switch_body";
const PATTERNS: &str = "array_pattern object_pattern rest_pattern";
const TYPES: &str = "type_annotation type_alias_declaration interface_declaration type_arguments \
    type_parameters function_type";
const WRAPPERS: &str =
    "parenthesized_expression non_null_expression as_expression satisfies_expression";

struct File<'a> {
    root: Part<'a>,
    own: Own<'a>,
}

pub fn doubt(root: Part) -> Option<Range<usize>> {
    let file = File { root, own: Own::of(root, scope_of) };
    root.descendants().find_map(|part| file.doubt(part)).map(Part::span)
}

impl<'a> File<'a> {
    fn doubt(&self, part: Part<'a>) -> Option<Part<'a>> {
        let (text, parent) = (part.text(), part.parent());
        let is_harmless = match part.kind() {
            "with_statement"
            | "meta_property"
            | "ambient_declaration"
            | "import_require_clause" => false,
            "import" => part.is_token(),
            "import_statement" | "export_statement" => {
                return part.field("source").filter(|name| !is_known_import(*name, part));
            }
            "this" => is_in_a_class(part) || is_plain_this(part),
            "string_fragment" => !REFLECTION.has(text),
            "property_identifier" | "shorthand_property_identifier_pattern"
                if REFLECTION.has(text) =>
            {
                parent.is("method_definition")
            }
            "property_identifier" => !text.contains('\\'),
            "subscript_expression" => !self.is_function(part.field("object")?),
            "computed_property_name" => !parent.is("pair_pattern"),
            "call_expression" => self.may_be_called(part.field("function")?),
            "new_expression" => self.may_be_called(part.field("constructor")?),
            _ if part.is(NAMES) && !self.is_known(part) => {
                return Some(if part.role() == "object" { parent } else { part });
            }
            _ => true,
        };
        (!is_harmless).then_some(part)
    }

    fn is_known(&self, name: Part) -> bool {
        let (text, parent) = (name.text(), name.parent());
        let member = parent.field("property").filter(|_| name.role() == "object");
        let is_lodash = || self.own.definitions(text, name).any(is_imported);
        if HOLDERS.has(text) && (!self.own.has(name) || is_lodash()) {
            return is_imported(name) || member.is_some_and(|member| MEMBERS.has(member.text()));
        }
        let module = parent.call().and_then(|call| call.arguments.first().copied());
        GLOBALS.has(text)
            || self.own.has(name)
            || parent.is("import_specifier")
            || name.ancestors().any(|outer| outer.is(TYPES))
            || text == "arguments" && name.ancestors().any(is_plain_function)
            || text == "require" && module.is_some_and(|it| is_known_import(it, parent.parent()))
    }

    /// The values that the file gives to a name.
    fn values(&self, name: Part<'a>) -> Vec<Part<'a>> {
        let definitions = Vec::from_iter(self.own.definitions(name.text(), name));
        let is_same = |other: &Part<'a>| {
            other.is(NAMES)
                && other.text() == name.text()
                && self.own.definitions(name.text(), *other).any(|it| definitions.contains(&it))
        };
        let value = |other| {
            let target = whole_pattern(other);
            let is_target = matches!(target.role(), "name" | "left");
            target.parent().field("value").or(target.parent().field("right")).filter(|_| is_target)
        };
        self.root.descendants().filter(is_same).filter_map(value).map(unwrapped).collect()
    }

    fn is_function(&self, value: Part<'a>) -> bool {
        let value = unwrapped(value);
        let is_written_out = |part: Part| part.is_function() || part.is("class class_declaration");
        let is_declared = |name: Part| {
            let parent = name.parent();
            name.role() == "name" && is_written_out(parent.field("value").unwrap_or(parent))
        };
        let owner = value.field("object").filter(|_| value.is("member_expression"));
        let is_built_in =
            |part: Part| part.is_name() && !self.own.has(part) && part.text() != "arguments";
        is_written_out(value)
            || value.is_name() && self.own.definitions(value.text(), value).any(is_declared)
            || is_built_in(value)
            || owner.is_some_and(|owner| {
                is_built_in(owner) || unwrapped(owner).is("array string object")
            })
    }

    fn may_be_called(&self, callee: Part<'a>) -> bool {
        let mut pending = vec![unwrapped(callee)];
        let mut seen = Vec::new();
        while let Some(value) = pending.pop() {
            let object = value.field("object").map(unwrapped);
            match value.kind() {
                _ if seen.contains(&value) => {}
                "subscript_expression" if !object.is_some_and(|it| self.is_table(it)) => {
                    return false;
                }
                "identifier" => pending.extend(self.values(value)),
                "member_expression" => {
                    let method = value.field("property").map_or("", Part::text);
                    pending.extend(object.filter(|_| matches!(method, "call" | "apply" | "bind")));
                }
                "array" | "sequence_expression" | "ternary_expression" | "binary_expression" => {
                    let results = value.items().into_iter().filter(|it| it.role() != "condition");
                    pending.extend(results.map(unwrapped));
                }
                _ => {}
            }
            seen.push(value);
        }
        true
    }

    /// As in `{"+": (a, b) => a + b}`.
    fn is_table(&self, holder: Part<'a>) -> bool {
        let is_literal = |value: &Part| {
            let mut entries = value.items().into_iter().map(|it| it.field("value").unwrap_or(it));
            value.is("object array") && entries.all(|it| it.is_function() || it.is(NAMES))
        };
        let values = if holder.is_name() { self.values(holder) } else { vec![holder] };
        !values.is_empty() && values.iter().all(is_literal)
    }
}

fn unwrapped(mut value: Part) -> Part {
    while let Some(&inner) = value.items().first().filter(|_| value.is(WRAPPERS)) {
        value = inner;
    }
    value
}

fn is_plain_function(part: Part) -> bool {
    part.is_function() && !part.is("arrow_function") || part.is("generator_function")
}

/// A class's code is strict, so its `this` is never the global object.
fn is_in_a_class(part: Part) -> bool {
    part.ancestors().any(|outer| outer.is("class_body"))
}

/// Outside a class, `this` may be the global object.
fn is_plain_this(this: Part) -> bool {
    let parent = this.parent();
    let member = parent.field("property").filter(|_| this.role() == "object");
    // What is put on a prototype is called on an object.
    let function = this.ancestors().find(|outer| is_plain_function(*outer));
    let target = function.and_then(|function| function.parent().field("left"));
    target.is_some_and(|target| target.text().contains(".prototype."))
        || member.is_some_and(|member| !HARMFUL_GLOBALS.has(member.text()))
}

/// lodash can compile and look up names, so it must keep the name by which its members are checked.
fn is_known_import(module: Part, holder: Part) -> bool {
    match module.text().trim_matches(['"', '\'']) {
        "lodash" => {
            let mut names =
                holder.descendants().filter(|it| it.is(NAMES) && it.role() != "function");
            let is_known = |name: Part| {
                if is_imported(name) { name.text() == "_" } else { MEMBERS.has(name.text()) }
            };
            let renames = holder.descendants().any(|it| it.is("pair_pattern rest_pattern"));
            holder.is("import_statement variable_declarator") && !renames && names.all(is_known)
        }
        name => {
            module.is_string() && name.starts_with("@datastructures-js/") && !name.contains('.')
        }
    }
}

fn is_imported(name: Part) -> bool {
    let value = name.parent().field("value").filter(|_| name.role() == "name");
    name.parent().is("import_clause namespace_import")
        || value.is_some_and(|value| value.text().starts_with("require"))
}

/// The pattern that `name` is a target in, or else itself.
fn whole_pattern(mut name: Part) -> Part {
    loop {
        let parent = name.parent();
        let is_target = match name.role() {
            "left" => parent.is("assignment_pattern object_assignment_pattern"),
            "value" => parent.is("pair_pattern"),
            "pattern" => parent.is("required_parameter optional_parameter"),
            _ => parent.is(PATTERNS),
        };
        if !is_target {
            return name;
        }
        name = parent;
    }
}

fn scope_of(name: Part) -> Option<Range<usize>> {
    if !name.is(NAMES) && !name.is("type_identifier") {
        return None;
    }
    let target = whole_pattern(name);
    let parent = target.parent();
    let function = || parent.function().map_or(EVERYWHERE, Part::span);
    let scope = match (parent.kind(), target.role()) {
        ("formal_parameters", _) => parent.parent().span(),
        ("arrow_function" | "catch_clause", "parameter")
        | ("function_expression" | "generator_function" | "class", "name") => parent.span(),
        ("variable_declarator", "name") if parent.parent().is("lexical_declaration") => {
            enclosing(parent, BLOCKS)
        }
        ("function_declaration" | "generator_function_declaration", "name")
            if !HARMFUL_GLOBALS.has(name.text()) =>
        {
            function()
        }
        (kind, "name") if kind.ends_with("_declaration") => enclosing(parent, BLOCKS),
        // An overload's declaration defines nothing.
        ("function_signature", "name") => name.span(),
        ("import_clause" | "namespace_import" | "import_specifier", _) => EVERYWHERE,
        ("for_in_statement", "left")
            if parent.field("kind").is_some_and(|it| it.text() != "var") =>
        {
            parent.span()
        }
        // At the top, `var process;` keeps the value that the global has.
        _ if HARMFUL_GLOBALS.has(name.text()) && !is_imported(name) => {
            let is_local = parent.is("variable_declarator") && target.role() == "name";
            parent.function().filter(|_| is_local)?.span()
        }
        ("variable_declarator", "name") => function(),
        ("assignment_expression" | "for_in_statement", "left") => EVERYWHERE,
        _ => return None,
    };
    Some(scope)
}
