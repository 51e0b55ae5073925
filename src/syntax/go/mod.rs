//! The dialect of Go.

mod file;
mod harmless;
mod names;
mod repairs;
mod spelling;
mod steps;
mod tracing;

use std::convert::identity;

pub use file::{as_part_of_main, has_method, imports, package_name};
pub use names::{Selector, top_level_names, unbound_selectors};

use super::Source;
use super::dialect::{Definitions, Dialect, Grammar, Judged, Probes, Repairs, Safety};
use super::hidden::StandIns;
use super::names::is_block_scope;
use super::newer::{first_node, is_flaw};
use super::outline::Shape;
use super::variants::Branching;

const REPORTER: &str = "var kataSeen [COUNT]bool\nfunc kataReach(n int) { if !kataSeen[n] { \
    print(\"MARK\", n, \"\\n\") }; kataSeen[n] = true }";

pub(super) const DIALECT: Dialect = Dialect {
    grammar: Grammar {
        parser: || tree_sitter_go::LANGUAGE.into(),
        readable: identity,
        shape,
        blocks_by_indentation: false,
        wraps_statements: false,
        tests_in_the_middle: false,
        is_scope: is_block_scope,
        declares_variables: true,
        first_slip: |source| first_node(source, is_flaw),
        date: None,
    },
    definitions: Definitions {
        header: Source::declared_header,
        receiver: file::receiver,
        precedes_a_name: |source, before| matches!(source.slice(before.span.clone()), "func" | ")"),
        groups_parameters: true,
        result: |_, function| function.child_by_field_name("result"),
        type_comments: None,
        has_docstrings: false,
        declares_type: |source, name| top_level_names(source).contains(name),
        has_lasting_cache: |_| false,
    },
    judged: Judged {
        is_standard_import: |_, _| false,
        replaced: file::replaced,
        stand_ins: StandIns::FunctionsAreLeftOut,
        hands_in_hidden_calls: false,
        whole_item: |_, span| span,
    },
    safety: Safety {
        ways_out: "os exec net http syscall ioutil",
        doubt: |root| harmless::doubt(root.source),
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
        report: "kataReach($1); ",
        branching: Some(Branching {
            prologue: "",
            number: "kataVariant",
            goes_on: None,
            epilogue: "\nvar kataVariant, _ = strconv.Atoi(os.Getenv(\"$1\"))\n",
            ending: |function| if function.field("result").is_some() { "; panic(0)" } else { "" },
        }),
    },
};

fn shape(kind: &str) -> Shape {
    match kind {
        "binary_expression" => Shape::Binary,
        "assignment_statement" => Shape::Assignment,
        "selector_expression" => Shape::Member,
        "index_expression" => Shape::Indexing,
        "call_expression" => Shape::Call,
        "int_literal" => Shape::Number,
        "interpreted_string_literal" | "rune_literal" => Shape::Text,
        "function_declaration" | "method_declaration" | "func_literal" => Shape::Function,
        "for_statement" => Shape::Loop,
        "block" => Shape::Block,
        _ => Shape::Other,
    }
}
