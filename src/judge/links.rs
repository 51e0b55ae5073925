//! Reads the nodes of an answer from a driver's table, and finds the links that must not be.

use super::{Flaw, walks};
use crate::model::nodes::{Node, Nodes};
use crate::model::{NodeKind, Value};

/// No input has a graph so large, and each number up to it would take a row.
const MAX_GRAPH_VALUE: i64 = 1_000_000;

/// The nodes of an answer, breadth first.
pub(super) struct Found {
    pub kind: NodeKind,
    pub nodes: Nodes,
    /// For each, its place among the input's nodes, if it is one of them.
    pub origins: Vec<Option<usize>>,
}

impl Found {
    /// A row is the node's origin, its value, the number of its links, and those.
    pub fn read(kind: NodeKind, sent: &Value) -> Result<Self, Flaw> {
        let class = kind.class();
        let stray = |value: &Value, place: &str| {
            Flaw::new(format!("{} stands where {place}", value.preview(30)))
        };
        let mut rest = match sent {
            Value::Null => &[],
            Value::List(table) => &table[..],
            other => return Err(stray(other, &format!("a {class} belongs"))),
        };
        let place = |index: &Value| usize::try_from(index.as_int()?).ok();
        let broken = || Flaw::new("the answer's nodes could not be read");
        let (mut nodes, mut origins) = (Vec::new(), Vec::new());
        while let [origin, value, count, after @ ..] = rest {
            let links;
            (links, rest) =
                place(count).and_then(|count| after.split_at_checked(count)).ok_or_else(broken)?;
            let value =
                value.as_int().ok_or_else(|| stray(value, "a node's whole number belongs"))?;
            if let Some(link) = links.iter().find(|link| link.as_int().is_none()) {
                return Err(stray(link, &format!("node {value} should link to a {class}")));
            }
            nodes.push(Node { value, links: links.iter().map(place).collect() });
            origins.push(place(origin));
        }
        // The solution shares a process with the driver, so the table may be its own work.
        let is_sound = |node: &Node| {
            (kind.link_list().is_some() || node.links.len() == kind.links().len())
                && node.links.iter().flatten().all(|&link| link < nodes.len())
        };
        match rest.is_empty() && nodes.iter().all(is_sound) {
            true => Ok(Self { kind, nodes: Nodes(nodes), origins }),
            false => Err(broken()),
        }
    }

    pub fn value(&self, at: usize) -> i64 {
        self.nodes.0[at].value
    }

    /// In the website's notation, as far as that goes.
    pub fn written(mut self) -> (Value, Option<Flaw>) {
        match self.kind {
            NodeKind::Tree => {
                let flaw = self.cut_second_links();
                (self.nodes.write_tree((!self.origins.is_empty()).then_some(0)), flaw)
            }
            NodeKind::Nary => {
                let gap = self.nodes.0.iter().find(|node| node.links.contains(&None));
                let gap = gap.map(|it| Flaw::new(format!("a child of {} is null", it.value)));
                let flaw = self.cut_second_links().or(gap);
                (self.nodes.write_nary(), flaw)
            }
            NodeKind::Next => walks::levels(&self.nodes),
            NodeKind::Ring => walks::ring(&self.nodes),
            NodeKind::Doubly | NodeKind::Multilevel => walks::doubly_linked(&self.nodes),
            NodeKind::Graph => self.graph(),
            NodeKind::List | NodeKind::Random => self.chain(),
        }
    }

    /// Says which of the input's nodes a copy holds, if it holds any.
    pub fn original_in_copy(&self) -> Option<Flaw> {
        if self.origins.first()?.is_some() {
            let value = self.value(0);
            return Some(Flaw::new(format!(
                "the node returned is the original {value}, and not a copy"
            )));
        }
        let (from, side, to) = self.links().find(|&(_, _, to)| self.origins[to].is_some())?;
        let link = self.link_name(side);
        let (from, to) = (self.value(from), self.value(to));
        Some(Flaw::new(format!(
            "{link} of the copy of {from} is the original {to}, and not a copy"
        )))
    }

    fn link_name(&self, side: usize) -> String {
        match self.kind {
            NodeKind::Graph => "a neighbour".into(),
            NodeKind::Nary => "a child".into(),
            kind => format!("the `{}`", kind.links()[side]),
        }
    }

    /// Each as its node, its place among that node's links, and its target.
    fn links(&self) -> impl Iterator<Item = (usize, usize, usize)> {
        self.nodes.0.iter().enumerate().flat_map(|(from, node)| {
            node.links.iter().enumerate().filter_map(move |(side, to)| Some((from, side, (*to)?)))
        })
    }

    /// Leaves a true tree, and names the first link that had to go.
    fn cut_second_links(&mut self) -> Option<Flaw> {
        let (mut parents, mut flaw) = (vec![None::<(usize, usize)>; self.origins.len()], None);
        for (from, side, to) in Vec::from_iter(self.links()) {
            if to > from && parents[to].is_none() {
                parents[to] = Some((from, side));
                continue;
            }
            self.nodes.0[from].links[side] = None;
            flaw.get_or_insert_with(|| {
                let link = |(at, side): (usize, usize)| {
                    format!("{} of {}", self.link_name(side), self.value(at))
                };
                let mut above = std::iter::successors(Some(from), |&at| Some(parents[at]?.0));
                let (link, target) = (link((from, side)), (self.value(to), parents[to].map(link)));
                Flaw::new(match target {
                    (value, Some(other)) if !above.any(|at| at == to) => {
                        format!(
                            "{other} and {link} are the same node, {value}; a node has one parent"
                        )
                    }
                    (value, _) => format!("{link} leads back to {value}, so the tree has a cycle"),
                })
            });
        }
        flaw
    }

    fn chain(&self) -> (Value, Option<Flaw>) {
        let nodes = &self.nodes.0;
        let (mut indices, mut order) = (vec![None; nodes.len()], Vec::new());
        let mut next = (!nodes.is_empty()).then_some(0);
        while let Some(at) = next.filter(|&at| indices[at].is_none()) {
            (indices[at], next) = (Some(order.len()), nodes[at].links[0]);
            order.push(at);
        }
        let named = |at: usize| format!("{} (index {})", self.value(at), indices[at].unwrap_or(0));
        let cycle = next.zip(order.last()).map(|(to, &last)| Flaw {
            message: format!(
                "the `next` of {} leads back to {}, so the list never ends",
                named(last),
                named(to)
            ),
            cycle: indices[to],
        });
        let random = |at: usize| nodes[at].links.get(1).copied().flatten();
        let stray = order.iter().find_map(|&at| {
            let value = self.value(random(at).filter(|&to| indices[to].is_none())?);
            Some(Flaw::new(format!(
                "the `random` of {} is a {value} that is not in the list; is that node copied twice?",
                named(at)
            )))
        });
        let item = |&at: &usize| match self.kind {
            NodeKind::Random => {
                let index = random(at).and_then(|to| indices[to]);
                let index = index.map_or(Value::Null, |index| Value::Int(index as i64));
                Value::List(vec![Value::Int(self.value(at)), index])
            }
            _ => Value::Int(self.value(at)),
        };
        (Value::List(order.iter().map(item).collect()), cycle.or(stray))
    }

    /// A node that is absent has null for its row.
    fn graph(&self) -> (Value, Option<Flaw>) {
        let (mut rows, mut flaw) = (Vec::new(), None);
        for node in &self.nodes.0 {
            let value = node.value;
            if !(1..=MAX_GRAPH_VALUE).contains(&value) {
                flaw.get_or_insert(format!(
                    "a node has the value {value}; the nodes are numbered from 1"
                ));
                continue;
            }
            rows.resize(rows.len().max(value as usize), Value::Null);
            let neighbour =
                |link: &Option<usize>| link.map_or(Value::Null, |at| Value::Int(self.value(at)));
            match &mut rows[value as usize - 1] {
                row @ Value::Null => *row = Value::List(node.links.iter().map(neighbour).collect()),
                _ => drop(flaw.get_or_insert_with(|| format!("node {value} is copied twice"))),
            }
        }
        let first = self.nodes.0.first().map(|node| node.value).filter(|&value| value != 1);
        let flaw = flaw.or(first.map(|value| format!("the node returned is {value}, and not 1")));
        (Value::List(rows), flaw.map(Flaw::new))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, ..crate::model::seeded() })]

        #[test]
        fn any_links_give_a_flaw_or_a_value_that_reads_back(
            rows in prop::collection::vec((1i64..5, [-1i64..5, -1i64..5, -1i64..5]), 0..5),
            kind in prop::sample::select(&NodeKind::ALL[..]),
        ) {
            let count = if kind.link_list().is_some() { 2 } else { kind.links().len() };
            let row = |(value, links): &(i64, [i64; 3])| [&[-1, *value, count as i64], &links[..count]].concat();
            let sent = Value::List(rows.iter().flat_map(row).map(Value::Int).collect());
            let Ok(found) = Found::read(kind, &sent) else {
                prop_assert!(rows.iter().any(|(_, links)| links[..count].iter().any(|&to| to >= rows.len() as i64)));
                return Ok(());
            };
            let reached = found.nodes.reached_from(0).len();
            if let (value, None) = found.written() && kind != NodeKind::Graph && !kind.is_walked() {
                prop_assert_eq!(Nodes::read(kind, &value).unwrap().0.len(), reached);
            }
        }
    }
}
