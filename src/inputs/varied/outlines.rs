//! Long lists and texts in two plain parts. Few long inputs can be afforded, so these are dealt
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
    /// One item, as great as any may be. One that opens the list also closes it.
    Spike,
    /// Two numbers that, as distances, reach to its end and far past it.
    Reaches,
    /// The short input itself.
    Own,
}

/// Spikes and slopes come first, since they fill stacks and reach farthest.
pub fn all() -> Vec<[Part; 2]> {
    use Part::*;
    let parts = [Rising, Spike, Falling, Middle, High, Low, Own];
    let pairs = parts.iter().enumerate().flat_map(|(at, &one)| {
        parts[at + 1..].iter().flat_map(move |&other| [[one, other], [other, one]])
    });
    let long = pairs.filter(|pair| !pair.iter().all(|part| matches!(part, Spike | Own)));
    [[Reaches, Low]].into_iter().chain(long).collect()
}

/// Gives this outline, with parts of `length`, to the first text or list of numbers that has room.
pub fn shape(
    mut arguments: Vec<Argument>,
    parts: [Part; 2],
    length: usize,
    random: &mut Random,
) -> Option<()> {
    let is_flat = |it: &&mut Argument| {
        *it.ty == Type::String || it.ty.levels() == 1 && *it.ty.leaf() == Type::Int
    };
    let list = arguments.iter_mut().filter(is_flat).find(|it| 3 * it.longest() >= length)?;
    let (own, is_text) = (list.value.pieces()?, *list.ty == Type::String);
    let letters = list.limits.alphabet.as_ref().filter(|_| is_text);
    let (low, high) = if is_text { (0, letters?.len() as i64 - 1) } else { list.range };
    let item = |number: i64| match letters {
        Some(letters) => Value::Text([letters[number as usize]].into_iter().collect()),
        None => Value::Int(number),
    };
    let middle = low + (high - low) / 5 * 2;
    let foot = middle.min(high - length as i64).max(low);
    // A slope that has no more room starts again, below any spike.
    let slope = (0..length as i64).map(|step| item(foot + step % (high - foot).max(1)));
    let items_of = |part: Part| match part {
        Part::Low => vec![item(low); length],
        Part::Middle => vec![item(middle); length],
        Part::High => vec![item(high); length],
        Part::Rising => slope.clone().collect(),
        Part::Falling => slope.clone().rev().collect(),
        Part::Spike => vec![item(high)],
        Part::Reaches => {
            [length, 2 * length].map(|far| item((far as i64).min(high).max(low))).into()
        }
        Part::Own => own.clone(),
    };
    let mut items = parts.map(items_of).concat();
    items.extend((parts[0] == Part::Spike).then(|| item(high)));
    items.truncate(list.longest());
    items.shrink_to_fit();
    let lengths = [own.len(), items.len()];
    *list.value = Value::from_pieces(items, is_text);
    follow(&mut arguments, lengths, length, random)
}
