//! The dialect of Python.

mod collections;
mod file;
mod harmless;
mod mutations;
mod newer;
mod repairs;
mod spelling;

use std::convert::identity;

pub use mutations::mutations;

use super::Source;
use super::declarations::TypeComments;
use super::dialect::{Definitions, Dialect, Grammar, Judged, Probes, Repairs, Safety};
use super::hidden::StandIns;
use super::newer::{first_node, is_flaw};
use super::outline::Shape;
use super::replaced::{Earlier, replaced_classes};

const REPORTER: &str = "def kataReach(n, seen=set()): n in seen or seen.add(n) or \
    __import__('os').write(2, b'MARK%d\\n' % n)";

pub(super) const DIALECT: Dialect = Dialect {
    grammar: Grammar {
        parser: || tree_sitter_python::LANGUAGE.into(),
        readable: identity,
        shape,
        blocks_by_indentation: true,
        wraps_statements: false,
        tests_in_the_middle: true,
        is_scope: file::is_scope,
        declares_variables: false,
        first_slip: |source| {
            first_node(source, |node| is_flaw(node) || node.kind() == "print_statement")
        },
        date: Some(newer::date),
    },
    definitions: Definitions {
        header: Source::declared_or_assigned_header,
        receiver: |_, _| None,
        precedes_a_name: |source, before| source.slice(before.span.clone()) == "def",
        groups_parameters: false,
        result: |_, function| function.child_by_field_name("return_type"),
        type_comments: Some(TypeComments {
            text: Source::text_of,
            parameter: r":type +(?<name>\w+): *(?<type>.+)",
            result: r":rtype: *(\S+)",
        }),
        has_docstrings: true,
        declares_type: Source::declares_type_by_keyword,
        has_lasting_cache: file::has_lasting_cache,
    },
    judged: Judged {
        is_standard_import: file::is_standard_import,
        replaced: |source| replaced_classes(source, Earlier::IsShadowed),
        stand_ins: StandIns::FunctionsAreLeftOut,
        hands_in_hidden_calls: false,
        whole_item: |_, span| span,
    },
    safety: Safety {
        ways_out: "open os subprocess socket shutil pathlib tempfile urllib http requests ctypes \
            multiprocessing sqlite3 shelve importlib __import__ eval exec",
        doubt: harmless::doubt,
    },
    repairs: Repairs {
        spelling: spelling::SPELLING,
        plainer: None,
        of_part: repairs::of_part,
        of_call: repairs::of_call,
    },
    probes: Probes {
        sites: |_| Vec::new(),
        steps: None,
        reporter: REPORTER,
        reporter_comes_first: true,
        report: "kataReach($1)\n$2",
        branching: None,
    },
};

fn shape(kind: &str) -> Shape {
    match kind {
        "binary_operator" | "boolean_operator" | "comparison_operator" => Shape::Binary,
        "assignment" | "augmented_assignment" => Shape::Assignment,
        "attribute" => Shape::Member,
        "subscript" => Shape::Indexing,
        "call" => Shape::Call,
        "integer" => Shape::Number,
        "string" => Shape::Text,
        "function_definition" | "lambda" => Shape::Function,
        "for_statement" | "while_statement" => Shape::Loop,
        "block" => Shape::Block,
        _ => Shape::Other,
    }
}
