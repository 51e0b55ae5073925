//! What the walker asks of a language, and the statements that all grammars are read as.

use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::Source;
use crate::syntax::site::{Wrap, parts};
use crate::syntax::source::Visit;

pub struct Stepping {
    /// The text as the parser is to see it. No offset may move.
    pub readable: fn(&str) -> String,
    pub statement: for<'a> fn(&'a Source, Node<'a>) -> Statement<'a>,
    /// The variables that a function starts with. `None` if the node is no function.
    pub parameters: fn(&Source, Visit) -> Option<Vec<Binding>>,
    /// Those that are in scope all through a file, a class or a block. `None` if it is no scope.
    pub hoisted: fn(&Source, Node) -> Option<Vec<Binding>>,
    /// Those that begin once the node has run.
    pub declared: fn(&Source, Visit) -> Vec<Binding>,
    /// The name of the variable that the node stands for.
    pub named: for<'a> fn(&'a Source, Visit<'a>) -> Option<&'a str>,
    /// The kinds of statement that may stand inside an expression.
    pub nested: &'static [&'static str],
    /// Those may have steps of their own.
    pub steps_inside_values: bool,
    /// Shows the value of `$2` under the name `$1`.
    pub show: &'static str,
    /// The statement that reports line `$1` with the variables `$2`. Line 0 is a call's start.
    pub step: &'static str,
    /// The statement `$1`, unless a `skip` has run since the last such.
    pub unless_skipped: &'static str,
    pub skip: &'static str,
    pub returning: Returning,
    /// Additions that let the recorder read the file's own types, where it cannot find out.
    pub shapes: fn(&Source) -> Vec<Wrap>,
}

/// The two texts that make a step once a `return` has its value. They take what `step` takes.
pub enum Returning {
    AroundValue([&'static str; 2]),
    AroundStatement([&'static str; 2]),
}

#[derive(Clone, Default)]
pub struct Binding {
    /// The offset of its name.
    pub id: usize,
    pub name: String,
    /// The expression that reads it. Without one it is never shown, and only hides others.
    pub reading: Option<String>,
    pub lacks_value: bool,
    /// The recorder shows its fields in its place.
    pub is_opened: bool,
    /// A closure has it without naming it.
    pub is_implied: bool,
    /// Its name while another variable hides it.
    pub alias: Option<String>,
    /// A statement that must follow the declaration for it to be read.
    pub setup: Option<String>,
    /// The code after which it may refer to nothing.
    pub spoilt_by: Vec<Range<usize>>,
}

impl Binding {
    pub fn new(source: &Source, name: Node) -> Self {
        Self::called(source.text_of(name), name)
    }

    pub fn called(name: &str, place: Node) -> Self {
        let reading = (name != "_").then(|| name.to_owned());
        Self { id: place.start_byte(), name: name.to_owned(), reading, ..Self::default() }
    }

    pub fn each(source: &Source, names: Vec<Node>) -> Vec<Self> {
        names.into_iter().map(|name| Self::new(source, name)).collect()
    }

    pub fn muted_if(mut self, is_mute: bool) -> Self {
        self.reading.take_if(|_| is_mute);
        self
    }
}

pub enum Statement<'a> {
    /// Its step follows it.
    Plain,
    /// A definition, or something that is not understood. It has no step.
    Silent,
    /// An expression whose value is that of its block or its function.
    Value,
    /// Such a one that changes nothing, so that its step can come first.
    Inert,
    Block(Vec<Node<'a>>),
    /// Another statement, in a wrapper that means nothing.
    Inner(Node<'a>),
    Labelled(Node<'a>, Node<'a>),
    If(If<'a>),
    Loop(Loop<'a>),
    Switch(Switch<'a>),
    Try(Try<'a>),
    /// With its label.
    Break(Option<Node<'a>>),
    Continue(Option<Node<'a>>),
    /// With the value that its step must wait for.
    Return(Node<'a>),
    /// Any other way out, such as `throw` or a bare `return`. Its step comes first.
    Leave,
}

pub struct If<'a> {
    pub header: Vec<Node<'a>>,
    /// For `then` alone.
    pub bound: Vec<Binding>,
    pub then: Node<'a>,
    pub otherwise: Option<Node<'a>>,
}

pub struct Loop<'a> {
    pub label: Option<Node<'a>>,
    /// It runs once.
    pub start: Vec<Node<'a>>,
    pub test: Vec<Node<'a>>,
    /// Anew for each round.
    pub bound: Vec<Binding>,
    pub body: Node<'a>,
    pub update: Vec<Node<'a>>,
    /// Only a jump ends it.
    pub is_endless: bool,
    pub is_tested_last: bool,
}

pub struct Switch<'a> {
    pub header: Vec<Node<'a>>,
    pub cases: Vec<Case<'a>>,
    pub falls_through: bool,
    pub is_exhaustive: bool,
    pub is_left_by_break: bool,
}

pub struct Case<'a> {
    pub node: Node<'a>,
    pub bound: Vec<Binding>,
    pub header: Vec<Node<'a>>,
    pub statements: Vec<Node<'a>>,
    /// Its one statement needs braces to have company.
    pub is_single: bool,
}

pub struct Try<'a> {
    pub header: Vec<Node<'a>>,
    pub body: Node<'a>,
    pub handlers: Vec<(Vec<Binding>, Node<'a>)>,
    pub last: Option<Node<'a>>,
}

impl<'a> If<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
        let mut otherwise = node.child_by_field_name("alternative");
        if let Some(clause) = otherwise.filter(|it| it.kind() == "else_clause") {
            otherwise = Some(parts(clause).pop()?);
        }
        let header = fields(node, &["initializer", "condition"]);
        let then = node.child_by_field_name("consequence")?;
        Some(Self { header, bound: Vec::new(), then, otherwise })
    }
}

impl<'a> Loop<'a> {
    /// `header` is the node that has the loop's test among its fields.
    pub fn of(source: &Source, node: Node<'a>, header: Node<'a>) -> Option<Self> {
        let test = fields(header, &["condition"]);
        let is_true = |it: &Node| {
            matches!(source.text_of(*it).trim_matches(['(', ')', ';', ' ']), "" | "true" | "1")
        };
        Some(Self {
            label: None,
            start: fields(header, &["init", "initializer"]),
            is_endless: test.iter().all(is_true),
            test,
            bound: Vec::new(),
            body: node.child_by_field_name("body")?,
            update: fields(header, &["update", "increment"]),
            is_tested_last: node.kind() == "do_statement",
        })
    }

    /// One that goes through the items of `start`.
    pub fn over(node: Node<'a>, start: Vec<Node<'a>>, bound: Vec<Binding>) -> Option<Self> {
        let (body, test, update) = (node.child_by_field_name("body")?, Vec::new(), Vec::new());
        let (is_endless, is_tested_last) = (false, false);
        Some(Self { label: None, start, test, bound, body, update, is_endless, is_tested_last })
    }
}

impl<'a> Case<'a> {
    pub fn of(node: Node<'a>, statements: Vec<Node<'a>>) -> Self {
        Self { node, bound: Vec::new(), header: Vec::new(), statements, is_single: false }
    }
}

impl<'a> Try<'a> {
    pub fn of(node: Node<'a>, caught: &dyn Fn(Node) -> Vec<Binding>) -> Option<Self> {
        let (mut handlers, mut last) = (Vec::new(), None);
        for clause in parts(node) {
            match clause.kind() {
                "catch_clause" => handlers.push((caught(clause), parts(clause).pop()?)),
                "finally_clause" => last = parts(clause).pop(),
                _ => {}
            }
        }
        let body = node.child_by_field_name("body")?;
        Some(Self { header: fields(node, &["resources"]), body, handlers, last })
    }
}

/// The children in each of the fields, in that order.
pub fn fields<'a>(node: Node<'a>, names: &[&str]) -> Vec<Node<'a>> {
    let mut found = Vec::new();
    for name in names {
        found.extend(node.children_by_field_name(name, &mut node.walk()).filter(Node::is_named));
    }
    found
}

/// Reads the statements whose names grammars share.
pub fn usual<'a>(source: &Source, node: Node<'a>) -> Option<Statement<'a>> {
    let first = parts(node).first().copied();
    Some(match node.kind() {
        "block" | "statement_block" | "compound_statement" => Statement::Block(parts(node)),
        "expression_statement" => first.map(|_| Statement::Plain)?,
        "labeled_statement" => Statement::Labelled(first?, *parts(node).get(1)?),
        "if_statement" => Statement::If(If::of(node)?),
        "for_statement" | "while_statement" | "do_statement" => {
            Statement::Loop(Loop::of(source, node, node)?)
        }
        "break_statement" => Statement::Break(first),
        "continue_statement" => Statement::Continue(first),
        "return_statement" => first.map_or(Statement::Leave, Statement::Return),
        "throw_statement" | "goto_statement" => Statement::Leave,
        _ => return None,
    })
}
