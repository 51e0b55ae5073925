//! Lists, trees and graphs as a table of nodes, and the website's way of writing them.

use serde::Deserialize;

use super::random::Random;
use super::{NodeKind, Type, Value};

/// Ends each level of a tree with `next` links.
pub const END_OF_LEVEL: &str = "#";

/// Places among the links of a doubly linked node.
pub const PREV: usize = 0;
pub const NEXT: usize = 1;
pub const CHILD: usize = 2;

/// The first is the head, the root, or the graph's node 1.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Nodes(pub Vec<Node>);

#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub value: i64,
    /// Places in the table, in the order of [`NodeKind::links`].
    pub links: Vec<Option<usize>>,
}

/// How a made tree leans.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lean {
    Random,
    Balanced,
    Left,
    Right,
    Zigzag,
}

impl Nodes {
    /// From the website's notation. The nodes keep the order in which they are written.
    pub fn read(kind: NodeKind, written: &Value) -> Result<Self, String> {
        let items = written.items();
        let next = |at: usize| Some(at + 1).filter(|&next| next < items.len());
        let place = |index: &Value, first: i64| {
            let place = usize::try_from(index.as_int()?.checked_sub(first)?).ok();
            place.filter(|&place| place < items.len())
        };
        let node = |(at, item): (usize, &Value)| match (kind, item.as_list()) {
            (NodeKind::Graph, Some(neighbours)) => {
                let link = |other: &Value| {
                    let stranger = || format!("node {} lists {other}, which is no node", at + 1);
                    place(other, 1).map(Some).ok_or_else(stranger)
                };
                let links = neighbours.iter().map(link).collect::<Result<_, _>>()?;
                Ok(Node { value: at as i64 + 1, links })
            }
            (NodeKind::Random, Some([value, random])) => match place(random, 0) {
                None if *random != Value::Null => Err(format!("{random} is no index of the list")),
                random => Ok(Node { value: whole(value)?, links: vec![next(at), random] }),
            },
            (NodeKind::Graph, _) => Err("give each node a list of its neighbours".to_owned()),
            (NodeKind::Random, _) => Err("write each node as [value, index or null]".to_owned()),
            _ => Ok(Node { value: whole(item)?, links: vec![next(at)] }),
        };
        let nodes = match kind {
            NodeKind::Tree | NodeKind::Next | NodeKind::Ring => {
                return Self::read_tree(kind, items);
            }
            NodeKind::Nary => return Self::read_nary(items),
            NodeKind::Doubly | NodeKind::Multilevel => return Self::read_doubly(kind, items),
            _ => Self(items.iter().enumerate().map(node).collect::<Result<_, _>>()?),
        };
        match kind {
            NodeKind::Graph if nodes.reached_from(0).len() < items.len() => {
                Err("some node cannot be reached from node 1; connect it".into())
            }
            _ => Ok(nodes),
        }
    }

    /// A level at a time: after the root, each pair is the children of the next node.
    fn read_tree(kind: NodeKind, items: &[Value]) -> Result<Self, String> {
        let mut nodes: Vec<Node> = Vec::new();
        for (at, item) in items.iter().enumerate().filter(|(_, item)| **item != Value::Null) {
            if let Some(slot) = at.checked_sub(1) {
                let place = nodes.len();
                let parent = nodes.get_mut(slot / 2).ok_or_else(|| {
                    format!("{item}, at index {at}, has no parent; a null has no children listed")
                })?;
                parent.links[slot % 2] = Some(place);
            }
            nodes.push(Node { value: whole(item)?, links: vec![None; kind.links().len()] });
        }
        Ok(Self(nodes))
    }

    /// The root, and then for each node in turn a null and its children.
    fn read_nary(items: &[Value]) -> Result<Self, String> {
        let (mut nodes, mut nulls) = (Vec::<Node>::new(), 0_usize);
        for (at, item) in items.iter().enumerate() {
            if *item == Value::Null {
                nulls += 1;
                continue;
            }
            if at > 0 {
                let place = nodes.len();
                let parent = nulls.checked_sub(1).and_then(|parent| nodes.get_mut(parent));
                let orphan = || {
                    format!(
                        "{item}, at index {at}, has no parent; one null goes before the children \
                         of each node"
                    )
                };
                parent.ok_or_else(orphan)?.links.push(Some(place));
            }
            nodes.push(Node { value: whole(item)?, links: Vec::new() });
        }
        Ok(Self(nodes))
    }

    /// No node may have two parents.
    pub fn write_nary(&self) -> Value {
        let value = |at: usize| Value::Int(self.0[at].value);
        let mut items = Vec::from_iter((!self.0.is_empty()).then(|| value(0)));
        for at in self.reached_from(0) {
            items.push(Value::Null);
            items.extend(self.0[at].links.iter().flatten().map(|&child| value(child)));
        }
        while items.pop_if(|last| *last == Value::Null).is_some() {}
        Value::List(items)
    }

    /// A level at a time. One null ends it, and each further null passes over one of its nodes, to
    /// the one whose `child` is the next level.
    fn read_doubly(kind: NodeKind, items: &[Value]) -> Result<Self, String> {
        let (mut nodes, mut level, mut nulls) = (Vec::<Node>::new(), 0, 0);
        for (at, item) in items.iter().enumerate() {
            if *item == Value::Null && kind == NodeKind::Multilevel {
                nulls += 1;
                continue;
            }
            let (place, mut links) = (nodes.len(), vec![None; kind.links().len()]);
            if nulls > 0 {
                let parent = nodes.get_mut(level + nulls - 1).ok_or_else(|| {
                    format!(
                        "{item}, at index {at}, hangs from no node; write fewer nulls before it"
                    )
                })?;
                parent.links[CHILD] = Some(place);
                (level, nulls) = (place, 0);
            } else if let Some(last) = nodes.last_mut() {
                (last.links[NEXT], links[PREV]) = (Some(place), Some(place - 1));
            }
            nodes.push(Node { value: whole(item)?, links });
        }
        Ok(Self(nodes))
    }

    /// What keeps any list, tree or graph inside `value` from being read.
    pub fn fault_within(value: &Value, ty: &Type) -> Option<String> {
        match (ty, ty.node()?) {
            (Type::Node(_), kind) => Self::read(kind, value).err(),
            _ => value.items().iter().find_map(|item| Self::fault_within(item, ty.element()?)),
        }
    }

    /// Breadth first, each once.
    pub fn reached_from(&self, start: usize) -> Vec<usize> {
        let mut seen = vec![false; self.0.len()];
        let mut order = Vec::from_iter((start < seen.len()).then_some(start));
        order.iter().for_each(|&start| seen[start] = true);
        let mut done = 0;
        while let Some(&at) = order.get(done) {
            let links = self.0[at].links.iter().flatten();
            order.extend(links.filter(|&&next| !std::mem::replace(&mut seen[next], true)));
            done += 1;
        }
        order
    }

    /// The tree under `root`, in the website's notation.
    pub fn write_tree(&self, root: Option<usize>) -> Value {
        let (mut slots, mut done) = (vec![root], 0);
        while let Some(&slot) = slots.get(done) {
            slots.extend(slot.iter().flat_map(|&at| &self.0[at].links));
            done += 1;
        }
        while slots.pop_if(|slot| slot.is_none()).is_some() {}
        let value =
            |slot: Option<usize>| slot.map_or(Value::Null, |at| Value::Int(self.0[at].value));
        Value::List(slots.into_iter().map(value).collect())
    }

    /// The values, for a tree from left to right.
    pub fn values(&self, kind: NodeKind) -> Vec<Value> {
        let places =
            if kind.is_binary_tree() { self.left_to_right() } else { (0..self.0.len()).collect() };
        places.into_iter().map(|at| Value::Int(self.0[at].value)).collect()
    }

    /// The places of a tree's nodes, in order.
    pub fn left_to_right(&self) -> Vec<usize> {
        let (mut places, mut above) = (Vec::new(), Vec::new());
        let mut next = (!self.0.is_empty()).then_some(0);
        loop {
            above.extend(std::iter::successors(next, |&at| self.0[at].links[0]));
            let Some(at) = above.pop() else { return places };
            places.push(at);
            next = self.0[at].links[1];
        }
    }
}

fn whole(value: &Value) -> Result<i64, String> {
    let number = value.as_int().filter(|&number| i32::try_from(number).is_ok());
    number.ok_or_else(|| format!("{} is not an int, so no node can hold it", value.preview(20)))
}

/// A tree that holds `values` from left to right, in the website's notation.
pub fn make_tree(values: &[Value], lean: Lean, random: &mut Random) -> Value {
    let node = |value: &Value| Node { value: value.as_int().unwrap_or(0), links: vec![None; 2] };
    let (mut nodes, mut root) = (Nodes(values.iter().map(node).collect()), None);
    let mut open = vec![(0..values.len(), None::<usize>, 0)];
    while let Some((span, parent, side)) = open.pop() {
        if span.is_empty() {
            continue;
        }
        let at = match (lean, side) {
            (Lean::Random, _) => random.count(span.start..=span.end - 1),
            (Lean::Balanced, _) => span.start.midpoint(span.end),
            (Lean::Left, _) | (Lean::Zigzag, 1) => span.end - 1,
            (Lean::Right | Lean::Zigzag, _) => span.start,
        };
        *parent.map_or(&mut root, |parent| &mut nodes.0[parent].links[side]) = Some(at);
        open.extend([(span.start..at, Some(at), 0), (at + 1..span.end, Some(at), 1)]);
    }
    nodes.write_tree(root)
}

/// A connected graph without loops or repeated edges, with up to `extra` edges more than a tree.
pub fn make_graph(size: usize, extra: usize, is_chain: bool, random: &mut Random) -> Value {
    let mut order = Vec::from_iter(0..size);
    random.shuffle(&mut order);
    let mut edges = std::collections::BTreeSet::new();
    for at in 1..size {
        let (one, other) = (order[at], order[if is_chain { at - 1 } else { random.below(at) }]);
        edges.extend([(one, other), (other, one)]);
    }
    for _ in 0..extra {
        let (one, other) = (random.below(size), random.below(size));
        edges.extend([(one, other), (other, one)].into_iter().filter(|_| one != other));
    }
    let mut rows = vec![Vec::new(); size];
    edges.into_iter().for_each(|(from, to)| rows[from].push(Value::Int(to as i64 + 1)));
    rows.iter_mut().for_each(|row| random.arrange(row));
    Value::List(rows.into_iter().map(Value::List).collect())
}

/// A list of `values` whose `random` links go to nothing, to their own node, or anywhere.
pub fn make_random_list(values: Vec<Value>, random: &mut Random) -> Value {
    let size = values.len();
    let node = |(at, value)| {
        let target = match random.below(8) {
            0 | 1 => Value::Null,
            2 => Value::Int(at as i64),
            _ => Value::Int(random.below(size) as i64),
        };
        Value::List(vec![value, target])
    };
    Value::List(values.into_iter().enumerate().map(node).collect())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn a_made_tree_reads_back_in_order(size in 0i64..40, seed: u64, lean in 0usize..5) {
            let values: Vec<_> = (0..size).map(Value::Int).collect();
            let lean = [Lean::Random, Lean::Balanced, Lean::Left, Lean::Right, Lean::Zigzag][lean];
            let written = make_tree(&values, lean, &mut Random::new(seed));
            prop_assert_eq!(Nodes::read(NodeKind::Tree, &written).unwrap().values(NodeKind::Tree), values);
        }

        #[test]
        fn a_tree_is_refused_or_written_back_as_it_was(mut slots in prop::collection::vec(prop::option::of(0i64..9), 0..12)) {
            let written = |slots: &[Option<i64>]| Value::List(slots.iter().map(|it| it.map_or(Value::Null, Value::Int)).collect());
            let read = Nodes::read(NodeKind::Tree, &written(&slots));
            while slots.pop_if(|slot| slot.is_none()).is_some() {}
            match read {
                Ok(nodes) => prop_assert_eq!(nodes.write_tree(slots.first().map(|_| 0)), written(&slots)),
                Err(fault) => prop_assert!(fault.contains("has no parent")),
            }
        }
    }
}
