//! Where two answers first differ.

use super::compare::alike;
use crate::model::nodes::Nodes;
use crate::model::{NodeKind, Order, Value};

/// The first index at which two lists differ, or at which one ends.
pub fn first_index(expected: &Value, actual: &Value) -> Option<usize> {
    let (wanted, given) = (expected.items(), actual.items());
    let same = wanted.iter().zip(given).take_while(|(a, b)| is_same(a, b)).count();
    (same < wanted.len().max(given.len())).then_some(same)
}

pub fn is_same(expected: &Value, actual: &Value) -> bool {
    alike(expected, actual, Order::Fixed)
}

/// The input, without the calls after the first that gave a wrong result.
pub fn first_wrong_call(input: &[Value], expected: &Value, actual: &Value) -> Option<Vec<Value>> {
    let last = first_index(expected, actual).filter(|_| actual.as_list().is_some())?;
    input.iter().map(|field| Some(Value::List(field.items().get(..=last)?.to_vec()))).collect()
}

/// Two trees, and the way to the first place, level by level, at which they differ.
pub struct TreeDifference {
    pub trees: [Nodes; 2],
    /// 0 is left, and 1 is right.
    pub path: Option<Vec<usize>>,
    /// What each tree has there.
    pub values: [Option<i64>; 2],
}

impl TreeDifference {
    pub fn of(expected: &Value, actual: &Value) -> Option<Self> {
        let read =
            |tree: &Value| tree.as_list().and_then(|_| Nodes::read(NodeKind::Tree, tree).ok());
        let trees = [read(expected)?, read(actual)?];
        // Each is a place in both trees, with its parent's position here and its side.
        let mut met = vec![(trees.each_ref().map(|tree| (!tree.0.is_empty()).then_some(0)), 0, 0)];
        for done in 0.. {
            let Some(&(places, ..)) = met.get(done) else { break };
            let values = [0, 1].map(|which| places[which].map(|at| trees[which].0[at].value));
            if values[0] != values[1] {
                let upward = std::iter::successors(Some(done), |&at| Some(met[at].1));
                let mut path: Vec<_> =
                    upward.take_while(|&at| at > 0).map(|at| met[at].2).collect();
                path.reverse();
                return Some(Self { trees, path: Some(path), values });
            }
            if let [Some(one), Some(other)] = places {
                let children =
                    |side: usize| [trees[0].0[one].links[side], trees[1].0[other].links[side]];
                met.extend([0, 1].map(|side| (children(side), done, side)));
            }
        }
        Some(Self { trees, path: None, values: [None; 2] })
    }
}

/// `root.left.right`, or the depth of a place that is far down.
pub fn place_in_tree(path: &[usize]) -> String {
    match path.len() {
        ..=5 => path.iter().fold("root".into(), |text, &side| text + [".left", ".right"][side]),
        depth => format!("depth {}", crate::model::text::grouped(depth)),
    }
}
