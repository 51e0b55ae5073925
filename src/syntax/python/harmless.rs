//! A module may be used only as `module.member`, so no value ever holds one. The attributes of other
//! values are then harmless, apart from those of reflection.

use std::collections::HashMap;
use std::ops::Range;

use crate::syntax::harmless::{EVERYWHERE, Own};
use crate::syntax::part::Part;
use crate::syntax::words::Words;

static MODULES: Words = Words::new(
    "__future__ abc array bisect cmath collections collections.abc copy dataclasses datetime decimal \
     enum fractions functools graphlib heapq itertools json math numbers operator queue random re \
     sortedcontainers statistics string sys time typing",
);
/// Built-ins, and members of those modules.
static NAMES: Words = Words::new(include_str!("harmless.txt"));
static SPECIAL_ATTRIBUTES: Words = Words::new(
    "__init__ __name__ __len__ __getitem__ __setitem__ __contains__ __iter__ __next__ __hash__ \
     __eq__ __lt__ __le__ __gt__ __ge__ __add__ __str__ __repr__",
);
/// Of generators and tracebacks. A frame holds every built-in.
static FRAMES: Words = Words::new("gi_frame cr_frame ag_frame tb_frame gi_code cr_code ag_code");
/// Outside a function, a name keeps its ready meaning until the line that gives it another has run.
/// So these are never the file's own there.
static READY_AND_HARMFUL: Words = Words::new(
    "open open_code os io sys eval exec compile getattr setattr delattr globals locals vars help \
     breakpoint input FileIO modules meta_path path_hooks path_importer_cache breakpointhook \
     settrace setprofile call_tracing attrgetter methodcaller get_type_hints ForwardRef Formatter \
     singledispatch singledispatchmethod __import__ __builtins__ __loader__ __spec__",
);
const IMPORTS: &str = "import_statement import_from_statement future_import_statement";
const PATTERNS: &str = "pattern_list tuple_pattern list_pattern list_splat_pattern \
    dictionary_splat_pattern typed_parameter as_pattern_target splat_pattern";
const COMPREHENSIONS: &str =
    "list_comprehension set_comprehension dictionary_comprehension generator_expression";

struct File<'a> {
    own: Own<'a>,
    /// By the name that an import gives each.
    modules: HashMap<&'a str, &'a str>,
}

pub fn doubt(root: Part) -> Option<Range<usize>> {
    let imported = root.descendants().filter(|part| part.parent().is("import_statement"));
    let alias = |part| Some((Part::field(part, "alias")?.text(), part.field("name")?.text()));
    let file = File { own: Own::of(root, scope_of), modules: imported.filter_map(alias).collect() };
    root.descendants().find_map(|part| file.doubt(part)).map(Part::span)
}

impl<'a> File<'a> {
    fn doubt(&self, part: Part<'a>) -> Option<Part<'a>> {
        if part.is(IMPORTS) {
            return unknown_import(part);
        }
        if !part.is_name() || part.ancestors().any(|outer| outer.is(IMPORTS)) {
            return None;
        }
        let (name, parent) = (part.text(), part.parent());
        if part.role() == "attribute" {
            let is_special = name.starts_with("__") && name.ends_with("__");
            // Python reads some letters outside ASCII as those inside.
            let is_reflection = is_special && !SPECIAL_ATTRIBUTES.has(name) || FRAMES.has(name);
            return (is_reflection || !name.is_ascii()).then_some(part);
        }
        if part.role() == "name" && parent.is("keyword_argument") {
            return None;
        }
        let member = parent.field("attribute").filter(|_| part.role() == "object");
        let is_harmless = match (self.module(part), member) {
            (Some(module), Some(member)) => is_member(module, member.text()),
            // As `bisect(...)`, after `from bisect import bisect`.
            (Some(_), None) => part.role() == "function" || scope_of(part).is_some(),
            (None, _) => NAMES.has(name) || self.own.has(part),
        };
        (!is_harmless).then_some(if member.is_some() { parent } else { part })
    }

    fn module(&self, name: Part<'a>) -> Option<&'a str> {
        let ready = Some(name.text()).filter(|text| MODULES.has(text) && !self.own.has(name));
        let is_local = || self.own.definitions(name.text(), name).any(|it| it.function().is_some());
        self.modules.get(name.text()).copied().filter(|_| !is_local()).or(ready)
    }
}

/// A module may have another as a member, but `random.random` is a function.
fn is_member(module: &str, name: &str) -> bool {
    if MODULES.has(name) { name == module } else { NAMES.has(name) }
}

fn unknown_import(import: Part<'_>) -> Option<Part<'_>> {
    let from = import.field("module_name");
    if from.is_some_and(|module| !MODULES.has(module.text())) {
        return from;
    }
    let named = import.pieces().into_iter().filter(|part| part.role() == "name");
    named.map(|part| part.field("name").unwrap_or(part)).find(|name| match from {
        Some(module) => !is_member(module.text(), name.text()),
        None => import.is("import_statement") && !MODULES.has(name.text()),
    })
}

fn scope_of(name: Part) -> Option<Range<usize>> {
    let mut target = name;
    while target.parent().is(PATTERNS) && target.role() != "type" {
        target = target.parent();
    }
    let parent = target.parent();
    let holder = match (parent.kind(), target.role()) {
        ("for_in_clause", "left") => {
            return parent.ancestors().find(|outer| outer.is(COMPREHENSIONS)).map(Part::span);
        }
        ("parameters" | "lambda_parameters", _)
        | ("default_parameter" | "typed_default_parameter", "name") => {
            return name.function()?.field("body").map(Part::span);
        }
        ("assignment" | "for_statement", "left")
        | ("named_expression" | "class_definition" | "function_definition", "name")
        | ("as_pattern" | "except_clause", "alias") => parent,
        ("aliased_import", "alias") if parent.parent().is("import_from_statement") => parent,
        ("dotted_name", _) if parent.parent().is("case_pattern") && parent.items().len() == 1 => {
            parent
        }
        ("case_pattern", _) => parent,
        _ => return None,
    };
    let outer = holder.ancestors().find(|it| it.is("function_definition lambda class_definition"));
    let is_global = |function: Part| {
        let mut statements = function.descendants().filter(|it| it.is("global_statement"));
        statements.any(|it| it.items().iter().any(|other| other.text() == name.text()))
    };
    match outer {
        Some(function) if function.is_function() && !is_global(function) => {
            function.field("body").map(Part::span)
        }
        // A method or a field is reached as an attribute.
        Some(class) if class.is("class_definition") && READY_AND_HARMFUL.has(name.text()) => {
            Some(name.span())
        }
        _ if READY_AND_HARMFUL.has(name.text()) || !name.text().is_ascii() => None,
        // It may still be the module, whose members must then be known.
        _ if MODULES.has(name.text()) && is_ready(name.text()) => Some(name.span()),
        _ => Some(EVERYWHERE),
    }
}

/// Of the modules, these need an import, so they make good names for variables.
fn is_ready(module: &str) -> bool {
    !matches!(
        module,
        "abc" | "array" | "decimal" | "enum" | "fractions" | "numbers" | "queue" | "time"
    )
}
