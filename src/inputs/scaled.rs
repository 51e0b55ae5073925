//! Smaller inputs of the same kind as a given one, for timing.

use crate::model::Value;

/// The length of a list or a string, or the value of a whole number.
fn extent(value: &Value) -> u64 {
    let length = value.length().map(|length| length as u64);
    length.or_else(|| value.as_int()?.try_into().ok()).unwrap_or(0)
}

/// The position of the argument to scale, and its extent. A list of some length comes before a
/// number, which is more often a value to look for than an amount of work.
pub fn largest_argument(input: &[Value]) -> Option<(usize, u64)> {
    const LONG: usize = 16;
    let rank = |&at: &usize| (input[at].length() >= Some(LONG), extent(&input[at]));
    (0..input.len()).max_by_key(rank).map(|at| (at, extent(&input[at])))
}

/// With that argument cut to `size`. If it is a list or a string, so are all the others that are
/// longer, since their lengths may be tied. The result need not be a valid input.
pub fn scaled(input: &[Value], argument: usize, size: u64) -> Vec<Value> {
    let is_number = input[argument].as_int().is_some();
    let cut = |(at, value): (usize, &Value)| match value {
        Value::Int(_) if at == argument => Value::Int(size as i64),
        Value::List(items) if !is_number => {
            Value::List(items.iter().take(size as usize).cloned().collect())
        }
        Value::Text(text) if !is_number => Value::Text(text.chars().take(size as usize).collect()),
        other => other.clone(),
    };
    input.iter().enumerate().map(cut).collect()
}
