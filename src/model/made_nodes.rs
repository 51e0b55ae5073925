//! Random n-ary trees, multilevel lists and perfect trees, in the website's notation.

use super::Value;
use super::nodes::{Lean, Node, Nodes, make_tree};
use super::random::Random;

/// The largest tree with full levels that `values` can fill.
pub fn make_perfect(values: &[Value], random: &mut Random) -> Value {
    make_tree(&values[..(1 << (values.len() + 1).ilog2()) - 1], Lean::Balanced, random)
}

/// An n-ary tree of `values`, anywhere from a chain to a star.
pub fn make_nary(values: &[Value], random: &mut Random) -> Value {
    let reach = random.pick(&[1, 2, 4, values.len().max(1)]);
    let is_wide = random.one_in(2);
    let mut nodes = Vec::<Node>::new();
    for (at, value) in values.iter().enumerate() {
        if at > 0 {
            let step = random.below(reach.min(at));
            nodes[if is_wide { step } else { at - 1 - step }].links.push(Some(at));
        }
        nodes.push(Node { value: value.as_int().unwrap_or(0), links: Vec::new() });
    }
    Nodes(nodes).write_nary()
}

/// A multilevel list of `values`, with a child at the start, in the middle or at the end of a level.
pub fn make_multilevel(values: Vec<Value>, random: &mut Random) -> Value {
    let (usual_length, mut items, mut length) = (random.count(1..=6), Vec::new(), 0);
    for value in values {
        if length > 0 && random.one_in(usual_length) {
            items.extend(vec![Value::Null; random.count(1..=length)]);
            length = 0;
        }
        items.push(value);
        length += 1;
    }
    Value::List(items)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::NodeKind;

    fn links(kind: NodeKind, written: &str) -> Result<Vec<Vec<i64>>, String> {
        let Nodes(nodes) = Nodes::read(kind, &serde_json::from_str(written).unwrap())?;
        let target = |link: &Option<usize>| link.map_or(0, |at| nodes[at].value);
        Ok(nodes.iter().map(|node| node.links.iter().map(target).collect()).collect())
    }

    #[test]
    fn nulls_say_which_node_a_run_hangs_from() {
        assert_eq!(
            links(NodeKind::Nary, "[1,null,2,3,null,null,4]").unwrap(),
            [vec![2, 3], vec![], vec![4], vec![]]
        );
        assert_eq!(
            links(NodeKind::Multilevel, "[1,2,null,null,3,4,null,5]").unwrap(),
            [[0, 2, 0], [1, 0, 3], [0, 4, 5], [3, 0, 0], [0, 0, 0]]
        );
        let faults = [
            (NodeKind::Nary, "[1,2]", "has no parent"),
            (NodeKind::Nary, "[null,1]", "has no parent"),
            (NodeKind::Nary, "[1,null,2,null,null,3]", "has no parent"),
            (NodeKind::Multilevel, "[1,null,null,2]", "hangs from no node"),
            (NodeKind::Doubly, "[1,null,2]", "null is not an int"),
        ];
        for (kind, written, words) in faults {
            assert!(links(kind, written).unwrap_err().contains(words), "{written}");
        }
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn made_nodes_read_back_with_none_lost(size in 0i64..30, seed: u64) {
            let (values, random) = (Vec::from_iter((0..size).map(Value::Int)), &mut Random::new(seed));
            let made = [
                (NodeKind::Nary, make_nary(&values, random)),
                (NodeKind::Multilevel, make_multilevel(values.clone(), random)),
            ];
            for (kind, written) in made {
                prop_assert_eq!(Nodes::read(kind, &written).unwrap().reached_from(0).len(), values.len());
            }
        }

        #[test]
        fn an_nary_tree_is_refused_or_written_back_as_it_was(mut slots in prop::collection::vec(prop::option::of(0i64..9), 0..10)) {
            while slots.pop_if(|slot| slot.is_none()).is_some() {}
            let written = Value::List(slots.iter().map(|it| it.map_or(Value::Null, Value::Int)).collect());
            match Nodes::read(NodeKind::Nary, &written) {
                Ok(nodes) => prop_assert_eq!(nodes.write_nary(), written),
                Err(fault) => prop_assert!(fault.contains("has no parent")),
            }
        }
    }
}
