//! What reading a Python file needs to know about it.

use tree_sitter::Node;

use crate::syntax::Source;
use crate::syntax::part::Part;
use crate::syntax::region::first_name;
use crate::syntax::source::descendants;

const STANDARD_LIBRARY: &str = "__future__ array bisect collections copy dataclasses datetime \
    decimal enum fractions functools heapq io itertools json math operator os queue random re \
    sortedcontainers statistics string sys time typing";

pub(super) fn is_standard_import(source: &Source, node: Node) -> bool {
    match node.kind() {
        "future_import_statement" => true,
        "import_statement" | "import_from_statement" => {
            STANDARD_LIBRARY.split(' ').any(|module| module == first_name(source, node))
        }
        _ => false,
    }
}

pub(super) fn is_scope(part: Part) -> bool {
    part.is_function()
        || part.kind().ends_with("comprehension")
        || part.is("generator_expression class_definition")
}

/// `cache` or `lru_cache`, on a function that is not made anew by each call.
pub(super) fn has_lasting_cache(source: &Source) -> bool {
    let outside = descendants(source.root(), |node| node.kind() != "function_definition");
    outside.filter(|visit| visit.node.kind() == "identifier").any(|visit| {
        matches!(source.text_of(visit.node), "cache" | "lru_cache")
            && matches!(visit.parent.kind(), "decorator" | "call" | "attribute")
    })
}
