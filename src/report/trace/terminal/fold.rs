//! Chooses the rows of a tree that fit a screen, and sums up the rest. Nothing here recurses.

use std::ops::Range;

/// What it costs to show a node, beyond its parent.
const LEVEL_COST: usize = 3;
const DULL_COST: usize = 1000;

/// Nodes come each before those inside it. The first stands for the whole tree, and has no row.
#[derive(Clone, Debug)]
pub struct Node {
    pub parent: usize,
    /// The first node that is not inside it.
    pub end: usize,
    /// What is inside it has been seen before.
    pub is_dull: bool,
}

#[derive(Debug)]
pub struct Row {
    pub depth: usize,
    /// `None` for a row that only stands for what is hidden.
    pub node: Option<usize>,
    pub hidden: Range<usize>,
    /// The hidden node whose children the next rows are.
    pub leads_to: Option<usize>,
}

pub fn unfolded(nodes: &[Node]) -> Vec<Row> {
    lay_out(nodes, (1..nodes.len()).collect())
}

/// As many rows as fit in `room`: the `targets` first, then the ways to them, then what is near.
pub fn folded(
    nodes: &[Node],
    targets: &[usize],
    room: usize,
    height: impl Fn(&Row) -> usize,
) -> Vec<Row> {
    let costs = costs(nodes, targets);
    let mut wanted: Vec<_> = (1..nodes.len()).collect();
    let rank = |at: usize| targets.iter().position(|&it| it == at).unwrap_or(targets.len());
    wanted.sort_by_key(|&at| (costs[at], rank(at)));
    let attempts =
        (1..=wanted.len().min(room)).rev().map(|count| lay_out(nodes, wanted[..count].to_vec()));
    let mut fitting = attempts.filter(|rows| rows.iter().map(&height).sum::<usize>() <= room);
    fitting.next().unwrap_or_else(|| lay_out(nodes, wanted.into_iter().take(1).collect()))
}

fn costs(nodes: &[Node], targets: &[usize]) -> Vec<usize> {
    let mut costs = vec![usize::MAX; nodes.len()];
    costs[0] = 0;
    for &target in targets {
        let upward = std::iter::successors(Some(target), |&at| Some(nodes[at].parent));
        let way: Vec<_> = upward.take_while(|&at| at > 0).collect();
        // A long way loses its middle.
        for (above, &at) in way.iter().enumerate() {
            costs[at] = costs[at].min(above.min(way.len() - 1 - above).div_ceil(2));
        }
    }
    for (parent, node) in nodes.iter().enumerate() {
        let siblings = std::iter::successors(Some(parent + 1), |&at| Some(nodes.get(at)?.end));
        let children: Vec<_> = siblings.take_while(|&at| at < node.end).collect();
        let on_the_way: Vec<_> =
            (0..children.len()).filter(|&it| costs[children[it]] < usize::MAX).collect();
        let base = match parent {
            0 => 1,
            _ => costs[parent] + if node.is_dull { DULL_COST } else { LEVEL_COST },
        };
        for (place, &child) in children.iter().enumerate() {
            // What led up to a target says more than what followed it.
            let from_way = |&it: &usize| if place < it { it - place - 1 } else { 2 * (place - it) };
            let from_ends = [place, children.len() - place + 1];
            let distance = on_the_way.iter().map(from_way).chain(from_ends).min().unwrap_or(0);
            if costs[child] == usize::MAX {
                costs[child] = base + distance;
            }
        }
    }
    costs
}

fn lay_out(nodes: &[Node], mut shown: Vec<usize>) -> Vec<Row> {
    shown.sort_unstable();
    let (mut rows, mut open, mut next) = (Vec::<Row>::new(), vec![0], 1);
    for at in shown.into_iter().chain([nodes.len()]) {
        while let Some(ended) = open.pop_if(|it| nodes[*it].end <= at) {
            let hidden = next..nodes[ended].end;
            next = hidden.end;
            match rows.last_mut().filter(|row| row.node == Some(ended)) {
                Some(row) => row.hidden = hidden,
                None => rows.extend(gap(nodes, ended, open.len(), hidden)),
            }
        }
        let Some(Node { parent, .. }) = nodes.get(at) else { break };
        if open.last() == Some(parent) {
            rows.extend(gap(nodes, *parent, open.len() - 1, next..at));
        } else {
            rows.push(Row {
                depth: open.len() - 1,
                node: None,
                hidden: next..at,
                leads_to: Some(*parent),
            });
            open.push(*parent);
        }
        rows.push(Row { depth: open.len() - 1, node: Some(at), hidden: 0..0, leads_to: None });
        open.push(at);
        next = at + 1;
    }
    rows
}

/// One child takes no more room than saying that it is hidden.
fn gap(nodes: &[Node], parent: usize, depth: usize, hidden: Range<usize>) -> Option<Row> {
    let first = hidden.clone().next()?;
    Some(match nodes[first].parent == parent && nodes[first].end == hidden.end {
        true => Row { depth, node: Some(first), hidden: first + 1..hidden.end, leads_to: None },
        false => Row { depth, node: None, hidden, leads_to: None },
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Each node climbs so many levels from the one before; 0 makes it a child.
    fn tree(climbs: &[(usize, bool)]) -> Vec<Node> {
        let end = climbs.len() + 1;
        let (mut nodes, mut open) = (vec![Node { parent: 0, end, is_dull: false }], vec![0]);
        for (at, &(climb, is_dull)) in (1..).zip(climbs) {
            let kept = open.len().saturating_sub(climb).max(1);
            open.drain(kept..).for_each(|ended| nodes[ended].end = at);
            nodes.push(Node { parent: open[kept - 1], end, is_dull });
            open.push(at);
        }
        nodes
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn a_fold_fits_keeps_its_target_and_loses_nothing(
            climbs in prop::collection::vec((prop_oneof![4 => Just(0), 3 => 1usize..4], prop::bool::weighted(0.1)), 1..300),
            target: prop::sample::Index,
            room in 6usize..40,
        ) {
            let (nodes, target) = (tree(&climbs), 1 + target.index(climbs.len()));
            let rows = folded(&nodes, &[target], room, |_| 1);
            prop_assert!(rows.len() <= room);
            prop_assert!(rows.iter().any(|row| row.node == Some(target)));
            let accounted = rows.iter().flat_map(|row| row.node.into_iter().chain(row.hidden.clone()));
            prop_assert!(accounted.eq(1..nodes.len()));
            if climbs.len() <= room {
                prop_assert!(rows.iter().all(|row| row.hidden.is_empty()));
            }
            // Each node is drawn under its parent, or under the row that leads to its parent.
            let mut above = vec![Some(0)];
            for row in &rows {
                above.truncate(row.depth + 1);
                prop_assert_eq!(above.len(), row.depth + 1);
                prop_assert!(row.node.is_none_or(|at| above[row.depth] == Some(nodes[at].parent)));
                above.push(row.node.or(row.leads_to));
            }
        }
    }
}
