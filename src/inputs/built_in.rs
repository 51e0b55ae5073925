//! The Rust helpers and references of the built-in problems, compiled into kata.
//!
//! So random inputs need no toolchain, and no second process. No limit holds this code, so it is
//! given only inputs that keep to the problem's constraints. A checker that judges must take
//! any input, and every checker any answer of the right type.

use super::conversions::{self, Arguments, IntoValue};
use crate::catalogue::Pack;
use crate::model::{AnswerIs, Signature, Value, snake_case};

/// An input of more bulk may be a list or a tree too deep for an ordinary stack.
const SHALLOW: usize = 1000;
const DEEP_STACK: usize = 512 << 20;

/// What a helper calls `kata`.
#[allow(dead_code, reason = "it also serves other packs")]
mod toolkit {
    pub use crate::model::random::{Random, grown};

    include!("../language/rust/driver/toolkit.rs");
}

#[derive(Clone, Copy)]
pub struct Compiled(fn(&[Value]) -> Value);

pub struct BuiltIn {
    id: &'static str,
    pub generator: Option<Compiled>,
    pub maker: Option<Compiled>,
    pub validator: Option<Compiled>,
    pub checker: Option<Compiled>,
    /// Gives the answer as it is written, for a problem that cannot be solved in Rust.
    oracle: Option<Compiled>,
    reference: Option<Compiled>,
}

#[allow(
    unused,
    clippy::ptr_arg,
    clippy::let_unit_value,
    clippy::unit_arg,
    reason = "one pattern serves every signature"
)]
static ALL: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));

impl BuiltIn {
    pub fn of(pack: &Pack, id: &str) -> Option<&'static Self> {
        ALL.iter().find(|helpers| helpers.id == id && pack.is_built_in(id))
    }

    pub fn answer(&self, signature: &Signature, input: &[Value]) -> Option<Value> {
        if let Some(oracle) = self.oracle {
            return Some(oracle.call(input));
        }
        let given = self.reference?.call(input);
        Some(match (signature.answer_is, given.items()) {
            (AnswerIs::NodeOf(_), subtree) => subtree.first().cloned().unwrap_or(Value::Null),
            (AnswerIs::CountedIn(_), [Value::Int(count), kept]) => {
                Value::List(kept.items()[..*count as usize].to_vec())
            }
            _ => given,
        })
    }
}

impl Compiled {
    pub fn call(self, input: &[Value]) -> Value {
        if input.iter().map(Value::bulk).sum::<usize>() <= SHALLOW {
            return self.0(input);
        }
        std::thread::scope(|scope| {
            let deep = std::thread::Builder::new().stack_size(DEEP_STACK);
            match deep.spawn_scoped(scope, || self.0(input)) {
                Ok(thread) => {
                    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                }
                Err(_) => self.0(input),
            }
        })
    }
}

/// Runs a list of calls. `call` gets the method's name as Rust spells it.
fn run_calls<T>(
    input: &[Value],
    make: fn(&mut Arguments) -> T,
    call: fn(&mut T, &str, &mut Arguments) -> Value,
) -> Value {
    let mut lists = input[1].items().iter().map(|list| Arguments::new(list.items()));
    let Some(mut first) = lists.next() else { return Value::Null };
    let (mut object, mut spelt) = (make(&mut first), std::collections::HashMap::new());
    let results = input[0].items()[1..].iter().zip(lists).map(|(name, mut arguments)| {
        let name = name.as_text().unwrap_or_default();
        call(&mut object, spelt.entry(name).or_insert_with(|| snake_case(name)), &mut arguments)
    });
    Value::List([Value::Null].into_iter().chain(results).collect())
}
