//! The dialect of Java.

mod file;
mod harmless;
mod newer;
mod probes;
mod repairs;
mod spelling;
mod steps;
mod tracing;

use std::convert::identity;

pub use file::{class_path, in_any_file, new_instance};
pub use probes::with_space_probes;

use super::Source;
use super::dialect::{Definitions, Dialect, Grammar, Judged, Probes, Repairs, Safety};
use super::hidden::StandIns;
use super::names::is_block_scope;
use super::newer::{first_node, is_flaw};
use super::outline::Shape;
use super::region::first_name;
use super::replaced::{Earlier, replaced_classes};
use super::variants::Branching;

const REPORTER: &str = "class KataReach { static boolean[] seen = new boolean[COUNT]; \
    static void at(int n) { if (!seen[n]) System.err.println(\"MARK\" + n); seen[n] = true; } }";

pub(super) const DIALECT: Dialect = Dialect {
    grammar: Grammar {
        parser: || tree_sitter_java::LANGUAGE.into(),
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
        header: Source::declared_header,
        receiver: |_, _| None,
        precedes_a_name: |_, before| before.may_end_a_type(),
        groups_parameters: false,
        result: |_, function| function.child_by_field_name("type"),
        type_comments: None,
        has_docstrings: false,
        declares_type: Source::declares_type_by_keyword,
        has_lasting_cache: |_| false,
    },
    judged: Judged {
        is_standard_import: |source, node| {
            node.kind() == "import_declaration" && first_name(source, node) == "java"
        },
        replaced: |source| replaced_classes(source, Earlier::Clashes),
        stand_ins: StandIns::Overridden,
        hands_in_hidden_calls: false,
        whole_item: |_, span| span,
    },
    safety: Safety {
        ways_out: "File Files Paths FileReader FileWriter FileInputStream FileOutputStream RandomAccessFile \
            ProcessBuilder Runtime Socket ServerSocket URL HttpClient",
        doubt: harmless::doubt,
    },
    repairs: Repairs {
        spelling: spelling::SPELLING,
        plainer: None,
        of_part: repairs::of_part,
        of_call: repairs::of_call,
    },
    probes: Probes {
        sites: tracing::sites,
        steps: Some(&steps::STEPPING),
        reporter: REPORTER,
        reporter_comes_first: false,
        report: "KataReach.at($1); ",
        branching: Some(Branching {
            prologue: "",
            number: "KataDriver.variant",
            goes_on: Some("KataDriver.goesOn()"),
            epilogue: "",
            ending: |function| match function.field("type") {
                Some(ty) if ty.text() != "void" => " throw new Error();",
                _ => "",
            },
        }),
    },
};

fn shape(kind: &str) -> Shape {
    match kind {
        "binary_expression" => Shape::Binary,
        "assignment_expression" => Shape::Assignment,
        "field_access" => Shape::Member,
        "array_access" => Shape::Indexing,
        "method_invocation" => Shape::Call,
        "decimal_integer_literal" | "hex_integer_literal" => Shape::Number,
        "string_literal" | "character_literal" => Shape::Text,
        "method_declaration" | "constructor_declaration" | "lambda_expression" => Shape::Function,
        "for_statement" | "enhanced_for_statement" | "while_statement" | "do_statement" => {
            Shape::Loop
        }
        "block" | "constructor_body" => Shape::Block,
        _ => Shape::Other,
    }
}
