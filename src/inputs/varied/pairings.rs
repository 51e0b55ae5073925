//! Makes one part of an input out of another, so that they have much in common.

use super::arguments::Argument;
use crate::model::random::Random;
use crate::model::{Type, Value};

/// Two long texts that are the same but for a shift of just over `distance`.
pub fn shift(mut arguments: Vec<Argument>, distance: usize, random: &mut Random) -> Option<()> {
    arguments.retain(|it| *it.ty == Type::String);
    let [one, other] = &mut arguments[..] else { return None };
    let (letters, distance) = (one.limits.alphabet.as_ref()?, distance + random.count(1..=3));
    let length = (4 * distance).min(one.longest()).min(other.longest());
    let mut text = Vec::from_iter((0..length).map(|_| random.pick(letters)));
    *one.value = Value::Text(text.iter().collect());
    text.rotate_left(distance.min(length));
    *other.value = Value::Text(text.iter().collect());
    Some(())
}

/// Adds the first few beginnings of some text to a list of words, so that many fit in one place.
pub fn add_prefixes(arguments: Vec<Argument>, random: &mut Random) -> Option<()> {
    let (lists, texts): (Vec<_>, Vec<_>) = arguments
        .into_iter()
        .filter(|it| *it.ty.leaf() == Type::String)
        .partition(|it| it.ty.levels() == 1);
    let Value::List(words) = lists.into_iter().next()?.value else { return None };
    let source = texts.first().map(|it| &*it.value).or(words.get(random.below(words.len())));
    let letters = Vec::from_iter(source?.as_text()?.chars());
    for length in 1..letters.len().min(random.count(4..=9)) {
        let prefix = Value::Text(letters[..length].iter().collect());
        words.extend((!words.contains(&prefix)).then_some(prefix));
    }
    Some(())
}

/// Spreads a list out, and adds three numbers that have the same key in base `step` as three of
/// its own. The last way also keeps their sum.
pub fn carry(arguments: Vec<Argument>, step: i64, random: &mut Random) -> Option<()> {
    let list = arguments.into_iter().find(|it| it.ty.levels() == 1)?;
    let spread = list.value.items().iter().map(|item| item.as_int()?.checked_mul(step));
    let mut numbers: Vec<i64> = spread.collect::<Option<_>>()?;
    random.shuffle(&mut numbers);
    let mut digits = numbers.get(..3)?.to_vec();
    digits.sort_unstable();
    let offsets = random.pick(&[[1, -step, 0], [0, 1, -step], [1, -step - 1, step]]);
    for (digit, offset) in digits.into_iter().zip(offsets) {
        numbers.push(digit.checked_add(offset)?);
    }
    *list.value = Value::List(numbers.into_iter().map(Value::Int).collect());
    Some(())
}
