//! Long lists of numbers in two plain parts. Few long inputs can be afforded, so these are dealt
//! out in turn, and not drawn.

use super::arguments::Argument;
use super::lengths::follow;
use crate::model::random::Random;
use crate::model::{Type, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Low,
    Middle,
    High,
    Rising,
    Falling,
    /// One item, as great as any may be.
    Spike,
    /// The short input itself.
    Own,
}

/// Slopes come first, since they fill stacks and keep pointers moving.
pub fn all() -> Vec<[Part; 2]> {
    use Part::*;
    let parts = [Rising, Falling, Middle, High, Low, Spike, Own];
    let pairs = parts.iter().enumerate().flat_map(|(at, &one)| {
        parts[at + 1..].iter().flat_map(move |&other| [[one, other], [other, one]])
    });
    pairs.filter(|pair| !pair.iter().all(|part| matches!(part, Spike | Own))).collect()
}

/// Gives the first list of numbers this outline, with parts of `length`.
pub fn shape(
    mut arguments: Vec<Argument>,
    parts: [Part; 2],
    length: usize,
    random: &mut Random,
) -> Option<()> {
    let is_numbers = |it: &&mut Argument| it.ty.levels() == 1 && *it.ty.leaf() == Type::Int;
    let list = arguments.iter_mut().find(is_numbers)?;
    let (own, (low, high)) = (list.value.items().to_vec(), list.range);
    let middle = low + (high - low) / 5 * 2;
    let foot = middle.min(high - length as i64).max(low);
    let slope = (0..length as i64).map(|step| Value::Int((foot + step).min(high)));
    let level = |number: i64| vec![Value::Int(number); length];
    let items_of = |part: Part| match part {
        Part::Low => level(low),
        Part::Middle => level(middle),
        Part::High => level(high),
        Part::Rising => slope.clone().collect(),
        Part::Falling => slope.clone().rev().collect(),
        Part::Spike => vec![Value::Int(high)],
        Part::Own => own.clone(),
    };
    let mut items = parts.map(items_of).concat();
    items.truncate(list.longest());
    let lengths = [own.len(), items.len()];
    *list.value = Value::List(items);
    follow(&mut arguments, lengths, length, random)
}
