//! One input, with its expected answer.

use crate::model::text::{shorten, with_commas};
use crate::model::{Call, Signature, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub name: String,
    /// In the order of the signature's fields.
    pub input: Vec<Value>,
    /// `None` until a reference supplies it.
    pub expected: Option<Value>,
    /// No answer is known. It is run, and only a crash or a limit fails it.
    pub is_unanswered: bool,
    pub graded: bool,
    pub points: f64,
    pub size: Option<u64>,
    /// The values of the problem's variables, besides the one that `size` gives.
    pub variables: Vec<(String, u64)>,
    /// The input is made from a seed or by the problem's maker, and is not written out.
    pub is_generated: bool,
    /// The kind of input to ask the maker for. Until it has answered, `input` is empty.
    pub to_make: Option<String>,
}

impl Case {
    pub fn new(signature: &Signature, input: Vec<Value>) -> Self {
        let name = match &signature.calls(&input)[..] {
            [] => join_input(signature, &input, "=", 40),
            calls => with_commas(calls.iter().take(20).map(|call| call.preview(40))),
        };
        Self { name: shorten(&name, 40), ..Self::unnamed(input) }
    }

    pub fn unnamed(input: Vec<Value>) -> Self {
        Self {
            name: String::new(),
            input,
            expected: None,
            is_unanswered: false,
            graded: false,
            points: 1.0,
            size: None,
            variables: Vec::new(),
            is_generated: false,
            to_make: None,
        }
    }

    /// That of its input.
    pub fn bulk(&self) -> usize {
        self.input.iter().map(Value::bulk).sum()
    }

    /// The n of complexity claims: as written, or else the first argument's value or length.
    pub fn size(&self) -> u64 {
        self.size.unwrap_or(match self.input.first() {
            Some(Value::Int(number)) => number.unsigned_abs(),
            // The nulls of a tree are not its nodes.
            Some(Value::List(items)) => {
                items.iter().filter(|it| **it != Value::Null).count() as u64
            }
            other => other.and_then(Value::length).unwrap_or(1) as u64,
        })
    }
}

/// The arguments as the website writes them: `n = 4, k = 2`. Long values are cut.
pub fn describe_input(signature: &Signature, input: &[Value]) -> String {
    join_input(signature, input, " = ", 400)
}

/// Whole, to be edited and read again: an argument or a call on each line.
pub fn write_input(signature: &Signature, input: &[Value]) -> String {
    let call = |call: &Call| format!("{}({})", call.function.name, with_commas(call.arguments));
    let fields =
        signature.fields.iter().zip(input).map(|(it, value)| format!("{} = {value}", it.name));
    match &signature.calls(input)[..] {
        [] => Vec::from_iter(fields).join("\n"),
        calls => Vec::from_iter(calls.iter().map(call)).join("\n"),
    }
}

fn join_input(signature: &Signature, input: &[Value], equals: &str, width: usize) -> String {
    let named = signature.fields.iter().zip(input);
    with_commas(
        named.map(|(field, value)| format!("{}{equals}{}", field.name, value.preview(width))),
    )
}
