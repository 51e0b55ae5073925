//! How a language writes what the repairs put in. In a template, `$1` is the first thing to fill in.

use super::types::Type;
use crate::syntax::edit::filled;

type Template = &'static str;
type Templates = &'static [Template];

pub struct Spelling {
    pub yes: &'static str,
    pub no: &'static str,
    /// What a link to no node is set to, if that is a plain assignment.
    pub null: Option<&'static str>,
    pub smallest: &'static str,
    pub largest: &'static str,
    /// What a function may return for a list with no items, and for such a text.
    pub empty_lists: &'static [&'static str],
    pub empty_text: &'static str,
    /// What a field may be set to, in order to start afresh.
    pub empty_collections: &'static [&'static str],

    pub and: &'static str,
    pub or: &'static str,
    pub not: Template,
    /// Which of `//`, `//=`, `**`, `??`, `>>>` and `>>>=` exist.
    pub rare_operators: &'static [&'static str],
    /// A call of `abs`, `min` or `max`.
    pub arithmetic: fn(&str, &[&str]) -> String,
    /// Other ways to round the division `$1`, whose three pieces are `$2`, `$3` and `$4`.
    pub roundings: Templates,
    /// The type to take where an `int` is too narrow.
    pub wide_int: Option<&'static str>,
    /// A wide value needs a cast to be returned as an `int`.
    pub narrows_by_cast: bool,
    /// What follows a node to give the next one.
    pub next: Option<&'static str>,
    /// The node `$1` if there is one, which `$3` asks, and otherwise `$2`.
    pub either_node: Option<Template>,
    /// `$1`, or some default where it is empty.
    pub with_defaults: Templates,

    /// What ends a statement. It is empty where the end of the line does.
    pub terminator: &'static str,
    /// What a block holds in place of nothing, if it must hold something.
    pub placeholder: Option<&'static str>,
    /// The statement `$2` under the test `$1`, on a line whose indentation is `$3`.
    pub guarded: Template,
    /// What follows an `if` whose indentation is `$2`: the `if` that is `$1`, or another statement.
    pub else_if: Template,
    pub otherwise: Template,
    /// A new variable `$1` with the value `$2`.
    pub declares: Template,
    /// What stands before the name where a method calls itself, and has no `self`.
    pub own_call: &'static str,
    /// Whether to try an `if` without its alternative.
    pub drops_else: bool,
    /// The keyword of a loop that has only a test.
    pub repeats: &'static str,
    /// Sets `$1` and `$2` to `$3` and `$4` in one step.
    pub assigns_both: Option<Template>,
    /// A line above a function that makes it remember its results.
    pub memoises: Option<&'static str>,
    pub memo: Memo,
    /// The statement `$3` for each `$1` from 0 to below `$2`, on a line whose indentation is `$4`.
    pub counts: Template,
    /// The index `$1`, made fit to be put in a table of numbers.
    pub index_as_value: Template,
    /// The number that the digit or digits `$1` spell.
    pub as_number: Template,

    pub length: fn(Option<Type>) -> Template,
    /// The greatest item of `$1`, and the least.
    pub best_of: [Template; 2],
    /// Put `$2` in the set `$1`, and `$3` under `$2` in the map.
    pub adds: Template,
    pub puts: Template,
    /// Takes the key `$2` out of the map `$1`.
    pub drops: Template,
    /// The text or the letter `$1` in lower case.
    pub lowers: &'static [Template],
    pub reverses: Template,
    /// That `$2` holds `$1`, and that it does not.
    pub membership: fn(Option<Type>) -> Templates,
    /// That `$1`, whose length is `$2`, is empty, and that it is not.
    pub no_items: [Template; 2],
    /// The same for a null node.
    pub no_node: [Template; 2],
    /// The same for a value of unknown kind.
    pub no_value: [Template; 2],
    /// The list `$1` without its first item, and without its last.
    pub trimmed: Templates,
    pub copies: Templates,
    pub sorts: Templates,
    /// Methods, with those that may undo a call of them on `$1` with `$2`. `undo.rs` has the usual ones.
    pub undoings: &'static [(&'static str, Templates)],
    /// Functions that are taken for one another, with commas between the families.
    pub families: &'static str,
}

/// A table `$1` of a function's results, whose type is `$3`, by the arguments `$2`.
pub struct Memo {
    /// How the argument `$1` stands in a key.
    pub key_part: Template,
    pub table: Template,
    /// Returns the result, if the table has it.
    pub lookup: Template,
    /// Stores `$4` and returns it.
    pub store: Template,
    pub clear: Template,
    /// A function can use the variables of one that it is in.
    pub can_be_local: bool,
    /// A variable can be outside any class.
    pub can_be_global: bool,
}

impl Spelling {
    pub fn truth(&self, value: bool) -> &'static str {
        if value { self.yes } else { self.no }
    }

    /// `code` with the mark that ends a statement.
    pub fn statement(&self, code: &str) -> String {
        format!("{code}{}", self.terminator)
    }

    pub fn length_of(&self, name: &str, kind: Option<Type>) -> String {
        filled((self.length)(kind), &[name])
    }

    /// That `collection` has `item`, and that it has not.
    pub fn membership(&self, item: &str, collection: &str, kind: Option<Type>) -> Vec<String> {
        (self.membership)(kind).iter().map(|test| filled(test, &[item, collection])).collect()
    }

    /// That a variable is empty, zero or null, and that it is not.
    pub fn emptiness(&self, name: &str, kind: Option<Type>) -> [String; 2] {
        let tests = match kind {
            Some(Type::Text | Type::Array | Type::List | Type::Set | Type::Map) => self.no_items,
            Some(Type::Node) => self.no_node,
            Some(Type::Truth) => [self.not, "$1"],
            Some(Type::Number) => ["$1 == 0", "$1 != 0"],
            None => self.no_value,
        };
        tests.map(|test| filled(test, &[name, &self.length_of(name, kind)]))
    }
}

pub fn plain_call(name: &str, arguments: &[&str]) -> String {
    format!("{name}({})", arguments.join(", "))
}

pub fn call_on_math(name: &str, arguments: &[&str]) -> String {
    format!("Math.{}", plain_call(name, arguments))
}
