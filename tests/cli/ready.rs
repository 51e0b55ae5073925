//! A function to try a toolchain on.

use serde_json::json;

use crate::support::*;

/// A `check` of a function of `x`, which is 1, that must give true.
pub fn checked(desk: &Desk, ending: &str, before: &str, body: &str) -> Run {
    let signature = "signature: {name: works, params: [{name: x, type: int}], returns: bool}";
    desk.problem("ready", signature, &[json!({"input": {"x": 1}, "expected": true})]);
    let source = declared(desk, "ready --pack pack", ending, body);
    desk.write(&format!("mine.{ending}"), format!("{before}\n{source}"));
    desk.kata(&format!("check mine.{ending} --pack pack"))
}
