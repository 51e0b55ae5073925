//! A trace's calls, with some of their lines, as the tree that is folded.

use std::ops::Range;

use super::fold::Node;
use crate::coach::trace::{Marks, Trace};
use crate::report::trace::timeline::{Moment, moments};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Whole,
    Call(usize),
    Step(usize),
}

/// Each list has an entry for each node.
pub struct Outline {
    pub nodes: Vec<Node>,
    pub items: Vec<Item>,
    pub depths: Vec<usize>,
}

impl Outline {
    pub fn of(trace: &Trace, marks: &Marks, has_step: impl Fn(usize) -> bool) -> Self {
        let contents = contents(trace);
        let roots = trace.calls.iter().filter(|call| call.parent.is_none());
        let mut waiting: Vec<_> = roots.rev().map(|call| (0, Item::Call(call.id))).collect();
        let whole = Node { parent: 0, end: 1, is_dull: false };
        let (mut nodes, mut items, mut depths) = (vec![whole], vec![Item::Whole], vec![0]);
        while let Some((parent, item)) = waiting.pop() {
            let at = nodes.len();
            let is_dull = match item {
                Item::Step(step) if !has_step(step) => continue,
                Item::Call(id) => {
                    waiting.extend(contents[id].iter().rev().map(|&inner| (at, inner)));
                    marks.repeats.first_of[id].is_some()
                }
                _ => false,
            };
            nodes.push(Node { parent, end: at + 1, is_dull });
            items.push(item);
            depths.push(depths[parent] + 1);
        }
        for at in (1..nodes.len()).rev() {
            let Node { parent, end, .. } = nodes[at];
            nodes[parent].end = nodes[parent].end.max(end);
        }
        Self { nodes, items, depths }
    }

    pub fn find(&self, item: Item) -> Option<usize> {
        self.items.iter().position(|it| *it == item)
    }

    pub fn calls_in(&self, nodes: Range<usize>) -> usize {
        self.items[nodes].iter().filter(|it| matches!(it, Item::Call(_))).count()
    }
}

/// What each call did. A line ends after the calls that it makes, but is read before them.
fn contents(trace: &Trace) -> Vec<Vec<Item>> {
    let mut contents = vec![Vec::new(); trace.calls.len()];
    let mut line_starts = vec![0; trace.calls.len()];
    for moment in moments(trace) {
        match moment {
            Moment::Call(id) => {
                trace.calls[id].parent.iter().for_each(|&it| contents[it].push(Item::Call(id)));
            }
            Moment::Step(at) => {
                let call = trace.steps[at].call;
                contents[call].insert(line_starts[call], Item::Step(at));
                line_starts[call] = contents[call].len();
            }
            Moment::End(_) => {}
        }
    }
    contents
}
