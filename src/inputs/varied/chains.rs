//! Draws one edge of a graph out into a long path, whose edges come in an awkward order.

use super::arguments::Argument;
use crate::model::Value;
use crate::model::random::Random;

/// Adds `length` nodes. The edges are the first list of pairs or triples, whose third is a weight.
pub fn subdivide(arguments: Vec<Argument>, length: usize, random: &mut Random) -> Option<()> {
    let (mut settings, others): (Vec<_>, Vec<_>) =
        arguments.into_iter().partition(|it| it.is_setting);
    let list = others.into_iter().find(|it| it.ty.levels() == 2 && it.tuple() >= Some(2))?;
    let mut edges = list.value.items().to_vec();
    let ends = edges.iter().flat_map(|edge| edge.items().iter().take(2));
    let last_node = ends.filter_map(Value::as_int).max()?;
    // The first setting counts the nodes, which may be numbered from 0 or from 1.
    let count = settings.first().and_then(|it| it.value.as_int()).filter(|it| *it >= last_node);
    let first_new = count.map_or(0, |count| count + random.long(0..=1)).max(last_node + 1);

    let old = edges.remove(random.below(edges.len()));
    let [from, to, weight @ ..] = old.items() else { return None };
    let inner = (first_new..).take(length).map(Value::Int);
    let nodes = Vec::from_iter([from.clone()].into_iter().chain(inner).chain([to.clone()]));
    let path = nodes.windows(2).map(|ends| Value::List([ends, weight].concat()));
    edges.extend(disordered(path.collect(), random));
    *list.value = Value::List(edges);

    for (at, setting) in settings.iter_mut().enumerate() {
        let is_count = at == 0 && count.is_some();
        if is_count || random.one_in(3) {
            *setting.value = Value::Int(setting.value.as_int()?.checked_add(length as i64)?);
        }
    }
    Some(())
}

fn disordered(mut path: Vec<Value>, random: &mut Random) -> Vec<Value> {
    match random.below(4) {
        0 => {}
        1 => path.reverse(),
        2 => random.shuffle(&mut path),
        // Whichever way a loop goes through these, it gets at most two edges further.
        _ => {
            let every_other = |first: usize| path.iter().skip(first).step_by(2).cloned();
            path = every_other(1).chain(every_other(0)).collect();
        }
    }
    path
}
