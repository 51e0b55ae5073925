//! Makes a short input long, with runs and slopes between the things that matter in it.

use super::arguments::{Argument, leaves_mut};
use crate::model::nodes::{Node, Nodes};
use crate::model::random::Random;
use crate::model::{NodeKind, Type, Value};

/// What a stretch is filled with.
#[derive(Clone, Copy)]
enum Filling {
    Same,
    /// The least or the greatest value that is allowed.
    Extreme(bool),
    /// Each item is so much more than the last.
    Slope(i64),
    /// The first few items, over and over.
    Cycle(usize),
    Noise,
    /// The item at each end, and only others between.
    Gap,
}

/// One item, drawn out into `length` of them.
#[derive(Clone, Copy)]
struct Stretch {
    at: usize,
    length: usize,
    filling: Filling,
}

/// Adds a few stretches of about `length` to a list or a string, and to those that are as long.
pub fn lengthen(mut arguments: Vec<Argument>, length: usize, random: &mut Random) -> Option<()> {
    let is_list = |it: &Argument| {
        let is_flat = it.ty.node().is_none_or(|kind| kind == NodeKind::List) || it.ty.levels() > 0;
        is_flat && it.value.length().is_some_and(|own| 0 < own && own < it.longest())
    };
    let lists = Vec::from_iter((0..arguments.len()).filter(|&at| is_list(&arguments[at])));
    let chosen = *lists.get(random.below(lists.len()))?;
    let (whole, longest) = (arguments[chosen].value.length()?, arguments[chosen].longest());
    // The fewer items are kept, the more the stretches decide.
    let kept = if random.one_in(2) { whole } else { random.count(1..=whole.min(4)) };
    let kept = kept.min((longest + 1).saturating_sub(length).max(1));
    let stretches = stretches(kept, length, longest - kept, random);
    let (together, seed) = (!random.one_in(4), random.bits());
    for at in lists {
        if at == chosen || together && arguments[at].value.length() == Some(whole) {
            draw_out(&mut arguments[at], kept, &stretches, &mut Random::new(seed))?;
        }
    }
    let grown = arguments[chosen].value.length()?;
    follow(&mut arguments, [whole, grown], length, random)
}

/// Lets the settings keep up with a list that has grown by stretches of `length`.
pub fn follow(
    arguments: &mut [Argument],
    [whole, grown]: [usize; 2],
    length: usize,
    random: &mut Random,
) -> Option<()> {
    let grown = grown as i64;
    for setting in arguments.iter_mut().filter(|it| it.is_setting) {
        let (own, (low, high)) = (setting.value.as_int()?, setting.range);
        let along = own.saturating_add(grown - whole as i64);
        let any = random.long(0..=grown);
        let number =
            random.pick(&[own, own, own, along, along, grown + 1, any, length as i64, high]);
        *setting.value = Value::Int(number.clamp(low, high.max(low)));
    }
    Some(())
}

/// The last comes first, so that each leaves the places of the others as they were.
fn stretches(items: usize, length: usize, mut room: usize, random: &mut Random) -> Vec<Stretch> {
    let mut stretches = Vec::new();
    for _ in 0..random.pick(&[1, 1, 2, 2, 3]) {
        let fillings = [Filling::Slope(1), Filling::Slope(-1), Filling::Same];
        let filling = match random.below(9) {
            0 => Filling::Cycle(random.count(2..=3)),
            1 => Filling::Noise,
            2 => Filling::Same,
            3 => Filling::Extreme(random.one_in(2)),
            4 => Filling::Gap,
            _ => random.pick(&fillings),
        };
        let added = (length - 1).min(room);
        room -= added;
        let any = random.below(items);
        let at = random.pick(&[any, any, 0, items - 1]);
        stretches.push(Stretch { at, length: added + 1, filling });
    }
    stretches.sort_by_key(|stretch| std::cmp::Reverse(stretch.at));
    stretches
}

fn draw_out(
    argument: &mut Argument,
    kept: usize,
    stretches: &[Stretch],
    random: &mut Random,
) -> Option<()> {
    let mut old = argument.value.pieces()?;
    old.truncate(kept);
    let mut items = old.clone();
    for &Stretch { at, length, filling } in stretches {
        let filled = Vec::from_iter((0..length).map(|step| match filling {
            Filling::Same => old[at].clone(),
            Filling::Extreme(is_high) => match old[at] {
                Value::Int(_) if is_high => Value::Int(argument.range.1),
                Value::Int(_) => Value::Int(argument.range.0),
                _ => old[at].clone(),
            },
            Filling::Slope(rise) => sloped(&old[at], rise, step, length, argument),
            Filling::Cycle(period) => old[(at + step % period) % kept].clone(),
            Filling::Noise => random.pick(&old),
            Filling::Gap if step == 0 || step == length - 1 => old[at].clone(),
            Filling::Gap => sloped(&old[at], 1, 1, 2, argument),
        }));
        items.splice(at..=at, filled);
    }
    // An item may say how far it reaches, as a jump does.
    if let (Some(Value::Int(number)), true) = (items.first_mut(), random.one_in(4)) {
        let reach = stretches[0].length + random.count(0..=kept);
        *number = (reach as i64).clamp(argument.range.0, argument.range.1);
    }
    if argument.limits.sorted {
        items.sort();
    }
    if argument.limits.distinct {
        let mut seen = std::collections::BTreeSet::new();
        items.retain(|item| seen.insert(item.clone()));
    }
    *argument.value = Value::from_pieces(items, *argument.ty == Type::String);
    Some(())
}

/// The item at `step` of a slope that starts at `start`, or ends there if it has no room that way.
fn sloped(start: &Value, rise: i64, step: usize, length: usize, argument: &Argument) -> Value {
    let ((low, high), mut item) = (argument.range, start.clone());
    for leaf in leaves_mut(&mut item) {
        match (leaf, &argument.limits.alphabet) {
            (Value::Int(number), _) => {
                let fits = (low..=high).contains(&number.saturating_add(rise * length as i64));
                let steps = step as i64 - if fits { 0 } else { length as i64 - 1 };
                *number = number.saturating_add(rise * steps).clamp(low, high.max(low));
            }
            (Value::Text(word), Some(letters)) => {
                let place = word.pop().and_then(|last| letters.iter().position(|it| *it == last));
                let place = place.unwrap_or(0) as i64 + rise * step as i64;
                word.push(letters[place.rem_euclid(letters.len() as i64) as usize]);
            }
            _ => {}
        }
    }
    item
}

/// Hangs each tree from the end of one branch of `length` nodes.
pub fn deepen(arguments: Vec<Argument>, length: usize, random: &mut Random) -> Option<()> {
    let turns = random.pick(&[[0, 0], [1, 1], [0, 1]]);
    let (rise, mut first) = (random.pick(&[0, 0, 1, -1]), None);
    for tree in arguments.into_iter().filter(|it| *it.ty == Type::Node(NodeKind::Tree)) {
        let Nodes(mut nodes) = Nodes::read(NodeKind::Tree, tree.value).ok()?;
        let values = || nodes.iter().map(|node| node.value);
        let (mut least, mut greatest) = (values().min()?, values().max()?);
        let (start, mut root) = (*first.get_or_insert(nodes[0].value), 0);
        for step in 0..length {
            let side = turns[step % 2];
            let value = match side {
                _ if !tree.limits.sorted => start + rise * step as i64,
                0 => greatest + 1,
                _ => least - 1,
            };
            (least, greatest) = (least.min(value), greatest.max(value));
            let mut links = vec![None; 2];
            links[side] = Some(std::mem::replace(&mut root, nodes.len()));
            nodes.push(Node { value: value.clamp(tree.range.0, tree.range.1), links });
        }
        *tree.value = Nodes(nodes).write_tree(Some(root));
    }
    first.map(drop)
}

/// Repeats a few of a class's calls, until there are `length` more.
pub fn repeat_calls(input: &mut [Value], length: usize, random: &mut Random) -> Option<()> {
    let count = input[0].items().len();
    let first = 1 + random.below(count.checked_sub(1).filter(|others| *others > 0)?);
    let repeated = first..(first + random.count(1..=3)).min(count);
    let at = random.count(repeated.end..=count);
    // Ids and times must differ from call to call.
    let counts_up = length > 1 && random.one_in(2);
    let greatest = leaves_mut(&mut input[1]).iter().filter_map(|leaf| leaf.as_int()).max();
    for field in input {
        let Value::List(items) = field else { return None };
        let mut copies =
            Vec::from_iter(items[repeated.clone()].iter().cycle().take(length).cloned());
        let last_numbers = copies.iter_mut().filter_map(|call| leaves_mut(call).pop());
        for (last, step) in last_numbers.filter(|it| counts_up && it.as_int().is_some()).zip(1..) {
            *last = Value::Int(greatest?.checked_add(step)?);
        }
        items.splice(at..at, copies);
    }
    Some(())
}

/// Has a part of a list or a string occur again, as it is or mirrored.
pub fn echo(mut arguments: Vec<Argument>, random: &mut Random) -> Option<()> {
    arguments.retain(|it| it.value.length() > Some(0) && it.ty.node().is_none_or(is_plain_list));
    let at = random.below(arguments.len());
    let argument = arguments.get_mut(at)?;
    let mut items = argument.value.pieces()?;
    let first = random.below(items.len());
    let mut part = items[first..(first + random.count(1..=5)).min(items.len())].to_vec();
    if random.one_in(3) {
        part.reverse();
    }
    let place = random.count(0..=items.len());
    let replaced = if random.one_in(2) { 0 } else { part.len().min(items.len() - place) };
    items.splice(place..place + replaced, part);
    *argument.value = Value::from_pieces(items, *argument.ty == Type::String);
    Some(())
}

/// Long lists that are drawn apart have little in common. This gives them nearly everything.
pub fn copy(mut arguments: Vec<Argument>, random: &mut Random) -> Option<()> {
    arguments.retain(|it| it.value.length() > Some(0) && it.ty.node().is_none_or(is_plain_list));
    arguments.sort_by_key(|it| it.value.length());
    let source = arguments.pop()?;
    let mut items = source.value.pieces()?;
    let target = arguments.into_iter().rfind(|it| it.ty == source.ty);
    let (length, any) = (items.len(), random.below(items.len()));
    match (&target, random.below(3)) {
        (None, _) => (0..length / 2).for_each(|at| items[length - 1 - at] = items[at].clone()),
        (_, 0) => items.reverse(),
        _ => items.rotate_left(any),
    }
    if random.one_in(2) {
        items[random.below(length)] = random.pick(&items);
    }
    let target = target.unwrap_or(source);
    *target.value = Value::from_pieces(items, *target.ty == Type::String);
    Some(())
}

fn is_plain_list(kind: NodeKind) -> bool {
    kind == NodeKind::List
}
