//! A trace as plain data.

use super::shape::Shape;
use crate::model::Value;
use crate::runner::SolutionResult;

pub struct Trace {
    pub title: String,
    /// The learner's file, whose lines are the ones that calls and steps name.
    pub source: String,
    /// Of the one case that was run. Its verdict is `skipped` if the input has no expected answer.
    pub result: SolutionResult,
    /// In the order in which they were made.
    pub calls: Vec<Call>,
    /// One for each line that ran, in order. None comes after a crash.
    pub steps: Vec<Step>,
    /// Says which limit cut the trace short, if one did.
    pub cut: Option<String>,
    /// The limit was that of the steps alone, and every call is here.
    pub only_steps_are_cut: bool,
}

pub struct Call {
    /// Its place in `Trace::calls`.
    pub id: usize,
    pub parent: Option<usize>,
    pub function: String,
    /// Where the function is defined.
    pub line: usize,
    /// As they were at the call.
    pub arguments: Vec<Variable>,
    /// All that it can see as it begins. With its own steps, these give its variables at any time.
    pub variables: Vec<Variable>,
    /// `None` if it never came back: it crashed, or the trace was cut first. Null for no value.
    pub returned: Option<Variable>,
    /// How many steps of the trace came before it began.
    pub steps_before: usize,
    /// It was the innermost that was running when the trace ended.
    pub is_last_running: bool,
}

#[derive(Clone)]
pub struct Variable {
    /// Empty for a returned value.
    pub name: String,
    /// Nodes are in the website's notation. What has no notation is `Value::Other`.
    pub value: Value,
    pub kind: Kind,
    pub shape: Shape,
    /// The value was too large, and only its start is here.
    pub is_shortened: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Plain,
    LinkedList,
    Tree,
}

pub struct Step {
    pub call: usize,
    pub line: usize,
    /// False if an exception broke the line off. `changed` then has what it had done so far.
    pub is_finished: bool,
    /// What differs since the call's last step, among all the variables that it can see.
    pub changed: Vec<Variable>,
    /// The names of those that have gone out of scope.
    pub gone: Vec<String>,
}
