//! All that the reading and the editing of code ask about a language.
//!
//! No field has a default, so the compiler lists what a new language must decide.

use std::ops::Range;

use tree_sitter::Node;

use super::Source;
use super::declarations::TypeComments;
use super::functions::Header;
use super::hidden::StandIns;
use super::newer::Dated;
use super::outline::Shape;
use super::part::{Call, Part};
use super::repairs::proposals::Proposals;
use super::repairs::spelling::Spelling;
use super::replaced::Replaced;
use super::site::Site;
use super::source::Visit;
use super::steps::Stepping;
use super::tokens::Leaf;
use super::variants::Branching;

pub(super) struct Dialect {
    pub grammar: Grammar,
    pub definitions: Definitions,
    pub judged: Judged,
    pub safety: Safety,
    pub repairs: Repairs,
    pub probes: Probes,
}

/// The parser, and how to read its trees.
pub(super) struct Grammar {
    pub parser: fn() -> tree_sitter::Language,
    /// The text as the parser is to see it. No offset may move.
    pub readable: fn(String) -> String,
    pub shape: fn(&str) -> Shape,
    pub blocks_by_indentation: bool,
    /// An `if`, a loop or a `return` is an expression, inside a statement of its own.
    pub wraps_statements: bool,
    /// As in `a if test else b`, where the tree does not label the test.
    pub tests_in_the_middle: bool,
    /// Whether a variable that is bound inside this part ends with it.
    pub is_scope: fn(Part) -> bool,
    /// A variable begins with a declaration, and not with its first assignment.
    pub declares_variables: bool,
    /// The first thing that no release of the language can read.
    pub first_slip: fn(&Source) -> Option<Node<'_>>,
    /// The release that brought a node's syntax. `None` if the compiler itself can tell.
    pub date: Option<fn(&Source, Visit) -> Dated>,
}

/// How functions and types are declared.
pub(super) struct Definitions {
    pub header: for<'a> fn(&'a Source, Node<'a>) -> Option<Header<'a>>,
    /// The type that a function belongs to, though it stands outside it.
    pub receiver: for<'a> fn(&'a Source, Node<'a>) -> Option<&'a str>,
    /// Whether a definition's name may follow this word. It is asked where the tree has an error.
    pub precedes_a_name: fn(&Source, &Leaf) -> bool,
    /// One type may serve several names, as in `n, k int`.
    pub groups_parameters: bool,
    /// The type that is returned, from the whole definition and the node around its parameters.
    pub result: for<'a> fn(Node<'a>, Node<'a>) -> Option<Node<'a>>,
    pub type_comments: Option<TypeComments>,
    /// A string that stands alone is a comment.
    pub has_docstrings: bool,
    pub declares_type: fn(&Source, &str) -> bool,
    /// Whether the file asks its library for a cache that outlives a call.
    pub has_lasting_cache: fn(&Source) -> bool,
}

/// Which part of a file is judged.
pub(super) struct Judged {
    /// Such an import is kept, though it stands outside a plug-in's region.
    pub is_standard_import: fn(&Source, Node) -> bool,
    /// What gives way, where a file holds several solutions.
    pub replaced: fn(&Source) -> Replaced,
    pub stand_ins: StandIns,
    /// The website may hand the hidden call to a function around the solution.
    pub hands_in_hidden_calls: bool,
    /// All that must go with the function that has this span.
    pub whole_item: fn(&Source, Range<usize>) -> Range<usize>,
}

/// Whether edited copies of a file are safe to run.
pub(super) struct Safety {
    /// The names that reach files, processes or the network, with spaces between them.
    pub ways_out: &'static str,
    /// The first thing below the root that is not known to be harmless.
    pub doubt: fn(Part) -> Option<Range<usize>>,
}

/// The edits that `why` tries.
pub(super) struct Repairs {
    pub spelling: Spelling,
    /// The file's text, with code that the grammar misreads in a form that it reads. No offset moves.
    pub plainer: Option<fn(Part) -> String>,
    /// Proposes those that only this language has, at any part of a file.
    pub of_part: for<'a> fn(&mut Proposals<'a>, Part<'a>),
    /// Proposes other arguments for a call of the function with this name.
    pub of_call: for<'a> fn(&mut Proposals<'a>, Part<'a>, &Call<'a>, &str),
}

/// Code that is added to a file, to watch it or to steer it.
pub(super) struct Probes {
    /// The functions that `trace` instruments, in the order of the text.
    pub sites: fn(&Source) -> Vec<Site>,
    /// How it gives them steps. `None` if the interpreter reports each line.
    pub steps: Option<&'static Stepping>,
    /// Defines a function that prints `MARK` and a number below `COUNT`, once for each number.
    pub reporter: &'static str,
    /// It must be defined above its calls.
    pub reporter_comes_first: bool,
    /// Calls it with `$1`, before a statement whose indentation is `$2`.
    pub report: &'static str,
    /// `None` if edited copies need no build.
    pub branching: Option<Branching>,
}
