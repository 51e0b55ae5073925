//! The dialect of Rust.

mod file;
mod harmless;
mod repairs;
mod spelling;
mod steps;
mod tracing;

use std::convert::identity;

pub use file::{braces_are_balanced, declares_or_imports, takes_self};

use super::Source;
use super::dialect::{Definitions, Dialect, Grammar, Judged, Probes, Repairs, Safety};
use super::hidden::StandIns;
use super::names::is_block_scope;
use super::newer::{first_node, is_flaw};
use super::outline::Shape;
use super::region::first_name;
use super::variants::Branching;

const REPORTER: &str = "fn kataReach(n: usize) { static SEEN: [std::sync::Once; COUNT] = [const { std::sync::Once::new() }; COUNT]; \
    SEEN[n].call_once(|| eprintln!(\"MARK{n}\")) }";

pub(super) const DIALECT: Dialect = Dialect {
    grammar: Grammar {
        parser: || tree_sitter_rust::LANGUAGE.into(),
        readable: identity,
        shape,
        blocks_by_indentation: false,
        wraps_statements: true,
        tests_in_the_middle: false,
        is_scope: is_block_scope,
        declares_variables: true,
        first_slip: |source| first_node(source, is_flaw),
        date: None,
    },
    definitions: Definitions {
        header: Source::declared_header,
        receiver: |_, _| None,
        precedes_a_name: |source, before| source.slice(before.span.clone()) == "fn",
        groups_parameters: false,
        result: |_, function| function.child_by_field_name("return_type"),
        type_comments: None,
        has_docstrings: false,
        declares_type: Source::declares_type_by_keyword,
        has_lasting_cache: |_| false,
    },
    judged: Judged {
        is_standard_import: |source, node| {
            node.kind() == "use_declaration" && first_name(source, node) == "std"
        },
        replaced: file::replaced,
        stand_ins: StandIns::FunctionsAndMethodsAreLeftOut,
        hands_in_hidden_calls: false,
        whole_item: file::whole_item,
    },
    safety: Safety {
        ways_out: "fs process net File Command libc",
        doubt: |root| harmless::doubt(root.source),
    },
    repairs: Repairs {
        spelling: spelling::SPELLING,
        plainer: Some(repairs::plainer),
        of_part: repairs::of_part,
        of_call: |_, _, _, _| {},
    },
    probes: Probes {
        sites: tracing::sites,
        steps: Some(&steps::STEPPING),
        reporter: REPORTER,
        reporter_comes_first: false,
        report: "kataReach($1); ",
        branching: Some(Branching {
            prologue: "",
            number: "kata_variant()",
            goes_on: None,
            epilogue: "\nfn kata_variant() -> u32 { \
                static NUMBER: std::sync::OnceLock<u32> = std::sync::OnceLock::new(); \
                *NUMBER.get_or_init(|| std::env::var(\"$1\").map_or(0, |it| it.parse().unwrap())) }\n",
            ending: |_| "",
        }),
    },
};

fn shape(kind: &str) -> Shape {
    match kind {
        "binary_expression" => Shape::Binary,
        "assignment_expression" | "compound_assignment_expr" => Shape::Assignment,
        "attribute" | "field_expression" => Shape::Member,
        "index_expression" => Shape::Indexing,
        "call_expression" => Shape::Call,
        "integer_literal" => Shape::Number,
        "string_literal" | "char_literal" => Shape::Text,
        "function_item" | "closure_expression" => Shape::Function,
        "for_expression" | "while_expression" | "loop_expression" => Shape::Loop,
        "block" => Shape::Block,
        _ => Shape::Other,
    }
}
