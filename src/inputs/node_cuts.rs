//! The ways to make a tree, a graph or a list with `random` links smaller, and still of its kind.

use std::ops::Range;

use crate::model::nodes::{Node, Nodes};
use crate::model::{NodeKind, Value};

/// The tree without a `stretch` of its nodes, counted from left to right. The others keep that
/// order, and a node that was higher than another stays so: a search tree stays one.
pub(super) fn without_tree_nodes(tree: &Nodes, in_order: &[usize], stretch: Range<usize>) -> Value {
    let (mut rebuilt, mut right_edge) = (tree.clone(), Vec::<usize>::new());
    for &at in in_order[..stretch.start].iter().chain(&in_order[stretch.end..]) {
        let lower = std::iter::from_fn(|| right_edge.pop_if(|other| *other > at)).last();
        rebuilt.0[at].links.copy_from_slice(&[lower, None]);
        right_edge.last().into_iter().for_each(|&parent| rebuilt.0[parent].links[1] = Some(at));
        right_edge.push(at);
    }
    rebuilt.write_tree(right_edge.first().copied())
}

/// A subtree dropped, kept alone, or replaced by a child. Those nearest the root come first.
pub(super) fn subtree_cuts(nodes: Nodes) -> impl Iterator<Item = Value> {
    let edits = (0..nodes.0.len()).flat_map(|at| (0..4).map(move |edit| (at, edit)));
    edits.filter_map(move |(at, edit)| match edit {
        0 => Some(with_in_place_of(&nodes, at, None)),
        1 => Some(nodes.write_tree(Some(at))).filter(|_| at > 0),
        side => Some(with_in_place_of(&nodes, at, Some(nodes.0[at].links[side - 2]?))),
    })
}

fn with_in_place_of(tree: &Nodes, at: usize, replacement: Option<usize>) -> Value {
    let mut tree = tree.clone();
    let mut links = tree.0.iter_mut().flat_map(|node| &mut node.links);
    match links.find(|link| **link == Some(at)) {
        Some(link) => *link = replacement,
        None => return tree.write_tree(replacement),
    }
    tree.write_tree(Some(0))
}

/// Without the nodes in `stretch`. The links to them go, and the other nodes are numbered anew.
pub(super) fn without_nodes(kind: NodeKind, nodes: &Nodes, stretch: Range<usize>) -> Value {
    let place = |link: &Option<usize>| match (*link)? {
        at if stretch.contains(&at) => None,
        at => Some((at - if at >= stretch.end { stretch.len() } else { 0 }) as i64),
    };
    let row = |Node { value, links }: &Node| match kind {
        NodeKind::Graph => links.iter().filter_map(place).map(|at| Value::Int(at + 1)).collect(),
        _ => vec![Value::Int(*value), place(&links[1]).map_or(Value::Null, Value::Int)],
    };
    let kept = nodes.0[..stretch.start].iter().chain(&nodes.0[stretch.end..]);
    Value::List(kept.map(|node| Value::List(row(node))).collect())
}

/// A graph without one edge, in both directions; or a list with one `random` link less.
pub(super) fn without_a_link(
    kind: NodeKind,
    mut nodes: Nodes,
    from: usize,
    side: usize,
) -> Option<Value> {
    let to = nodes.0[from].links[side].take().filter(|_| kind == NodeKind::Graph || side == 1)?;
    if kind == NodeKind::Graph {
        nodes.0[to].links.retain(|link| *link != Some(from));
    }
    Some(without_nodes(kind, &nodes, 0..0))
}
