//! The dialect of JavaScript.

mod file;
mod harmless;
mod newer;
mod probes;
mod repairs;
mod spelling;
mod steps;
mod tracing;

use std::convert::identity;

pub(super) use file::replaced;
pub use file::{as_script, callee, undeclared};
pub use probes::with_space_probes;
pub(super) use tracing::sites;

use super::Source;
use super::declarations::TypeComments;
use super::dialect::{Definitions, Dialect, Grammar, Judged, Probes, Repairs, Safety};
use super::hidden::StandIns;
use super::names::is_block_scope;
use super::newer::{first_node, is_flaw};
use super::outline::Shape;
use super::replaced::Earlier;

const REPORTER: &str = "function kataReach(n) { if (!kataReach[n]) { kataReach[n] = true; \
    require('fs').writeSync(2, `MARK${n}\\n`); } }";

pub(super) const DIALECT: Dialect = Dialect {
    grammar: Grammar {
        parser: || tree_sitter_javascript::LANGUAGE.into(),
        readable: identity,
        shape,
        blocks_by_indentation: false,
        wraps_statements: false,
        tests_in_the_middle: false,
        is_scope: is_block_scope,
        declares_variables: true,
        first_slip: |source| first_node(source, is_flaw),
        date: Some(newer::date),
    },
    definitions: Definitions {
        header: Source::declared_or_assigned_header,
        receiver: |_, _| None,
        precedes_a_name: |_, before| !matches!(before.kind, "." | "return" | "(" | "="),
        groups_parameters: false,
        result: |_, function| function.child_by_field_name("return_type"),
        type_comments: Some(TypeComments {
            text: file::comment_above,
            parameter: r"@param +\{(?<type>[^}]+)\} *(?<name>\w*)",
            result: r"@returns? +\{([^}]+)\}",
        }),
        has_docstrings: false,
        declares_type: Source::declares_type_by_keyword,
        has_lasting_cache: |_| false,
    },
    judged: Judged {
        is_standard_import: |_, _| false,
        replaced: |source| file::replaced(source, Earlier::IsShadowed),
        stand_ins: StandIns::FunctionsAreLeftOut,
        hands_in_hidden_calls: true,
        whole_item: file::whole_item,
    },
    safety: Safety {
        ways_out: "fs child_process net http https dgram worker_threads cluster fetch WebSocket eval",
        doubt: harmless::doubt,
    },
    repairs: Repairs {
        spelling: spelling::SPELLING,
        plainer: None,
        of_part: repairs::of_part,
        of_call: repairs::of_call,
    },
    probes: Probes {
        sites: |source| tracing::sites(source, &[]),
        steps: Some(&steps::STEPPING),
        reporter: REPORTER,
        reporter_comes_first: false,
        report: "kataReach($1); ",
        branching: None,
    },
};

fn shape(kind: &str) -> Shape {
    match kind {
        "binary_expression" => Shape::Binary,
        "assignment_expression" | "augmented_assignment_expression" => Shape::Assignment,
        "member_expression" => Shape::Member,
        "subscript_expression" => Shape::Indexing,
        "call_expression" => Shape::Call,
        "number" => Shape::Number,
        "string" => Shape::Text,
        "function_declaration"
        | "function_expression"
        | "arrow_function"
        | "method_definition"
        | "generator_function_declaration" => Shape::Function,
        "for_statement" | "for_in_statement" | "while_statement" | "do_statement" => Shape::Loop,
        "statement_block" => Shape::Block,
        _ => Shape::Other,
    }
}
