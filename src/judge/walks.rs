//! Answers that are written by following the links that the solution set.

use super::Flaw;
use crate::model::Value;
use crate::model::nodes::{CHILD, END_OF_LEVEL, NEXT, Nodes, PREV};

/// Places among the links of a tree's node.
const LEFT: usize = 0;
const RIGHT: usize = 1;
const ACROSS: usize = 2;

/// Meets each node at most once, and keeps the first flaw.
struct Walk<'a> {
    nodes: &'a Nodes,
    is_met: Vec<bool>,
    written: Vec<Value>,
    flaw: Option<Flaw>,
}

impl<'a> Walk<'a> {
    /// With the first node, if there is one.
    fn new(nodes: &'a Nodes) -> (Self, Option<usize>) {
        let walk =
            Self { nodes, is_met: vec![false; nodes.0.len()], written: Vec::new(), flaw: None };
        (walk, (!nodes.0.is_empty()).then_some(0))
    }

    fn link(&self, at: usize, side: usize) -> Option<usize> {
        *self.nodes.0[at].links.get(side)?
    }

    fn named(&self, at: Option<usize>) -> String {
        at.map_or("null".into(), |at| self.nodes.0[at].value.to_string())
    }

    fn note(&mut self, message: String) {
        self.flaw.get_or_insert(Flaw::new(message));
    }

    /// Writes the nodes from `first` on, up to a null or to one that was met. Gives their places.
    fn follow(&mut self, first: usize, side: usize) -> Vec<usize> {
        let (mut run, mut next) = (Vec::new(), Some(first));
        while let Some(at) = next.filter(|&at| !self.is_met[at]) {
            self.is_met[at] = true;
            self.written.push(Value::Int(self.nodes.0[at].value));
            run.push(at);
            next = self.link(at, side);
        }
        run
    }

    fn require_link(&mut self, at: usize, (side, name): (usize, &str), wanted: Option<usize>) {
        let found = self.link(at, side);
        if found != wanted {
            let [own, found, wanted] = [Some(at), found, wanted].map(|it| self.named(it));
            let found = if found == wanted { format!("another {found}") } else { found };
            self.note(format!("the `{name}` of {own} is {found}, and should be {wanted}"));
        }
    }

    /// A run that was followed along `side` must have ended at a null.
    fn require_end(&mut self, run: &[usize], side: usize) {
        if let Some(&last) = run.last()
            && let back @ Some(_) = self.link(last, side)
        {
            let (last, back) = (self.named(Some(last)), self.named(back));
            self.note(format!("the `next` of {last} leads back to {back}"));
        }
    }

    fn finish(self) -> (Value, Option<Flaw>) {
        (Value::List(self.written), self.flaw)
    }
}

/// Each level of a tree, as far as `next` leads from its first node.
pub(super) fn levels(nodes: &Nodes) -> (Value, Option<Flaw>) {
    let (mut walk, mut first) = Walk::new(nodes);
    while let Some(at) = first {
        let level = walk.follow(at, ACROSS);
        walk.require_end(&level, ACROSS);
        walk.written.push(Value::Text(END_OF_LEVEL.into()));
        let children = level.iter().flat_map(|&at| [walk.link(at, LEFT), walk.link(at, RIGHT)]);
        first = children.flatten().find(|&child| !walk.is_met[child]);
    }
    walk.finish()
}

/// A circular list, in which `right` leads on and `left` leads back.
pub(super) fn ring(nodes: &Nodes) -> (Value, Option<Flaw>) {
    let (mut walk, first) = Walk::new(nodes);
    let run = first.map_or(Vec::new(), |first| walk.follow(first, RIGHT));
    for (&at, &after) in run.iter().zip(run.iter().cycle().skip(1)) {
        walk.require_link(at, (RIGHT, "right"), Some(after));
        walk.require_link(after, (LEFT, "left"), Some(at));
    }
    walk.finish()
}

/// A doubly linked list, with the levels that hang below it.
pub(super) fn doubly_linked(nodes: &Nodes) -> (Value, Option<Flaw>) {
    let (mut walk, mut first) = Walk::new(nodes);
    while let Some(at) = first.take() {
        let level = walk.follow(at, NEXT);
        walk.require_end(&level, NEXT);
        for (index, &at) in level.iter().enumerate() {
            walk.require_link(at, (PREV, "prev"), level[..index].last().copied());
            match walk.link(at, CHILD) {
                Some(child) if first.is_none() && !walk.is_met[child] => {
                    walk.written.extend(vec![Value::Null; index + 1]);
                    first = Some(child);
                }
                _ => walk.require_link(at, (CHILD, "child"), None),
            }
        }
    }
    walk.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::nodes::Node;

    type Writer = fn(&Nodes) -> (Value, Option<Flaw>);

    /// The nodes are numbered from 1, and 0 is null.
    fn written(write: Writer, rows: &[&[usize]]) -> String {
        let node = |(at, links): (usize, &&[usize])| Node {
            value: at as i64 + 1,
            links: links.iter().map(|link| link.checked_sub(1)).collect(),
        };
        let (value, flaw) = write(&Nodes(rows.iter().enumerate().map(node).collect()));
        flaw.map_or(value.to_string(), |flaw| flaw.message)
    }

    #[test]
    fn links_are_written_as_the_website_does_or_the_wrong_one_is_named() {
        let table: [(Writer, &[&[usize]], &str); 13] = [
            (levels, &[], "[]"),
            (
                levels,
                &[&[2, 3, 0], &[0, 0, 3], &[0, 4, 0], &[0, 0, 0]],
                r##"[1,"#",2,3,"#",4,"#"]"##,
            ),
            (levels, &[&[2, 3, 0], &[0, 0, 0], &[0, 0, 0]], r##"[1,"#",2,"#"]"##),
            (levels, &[&[2, 3, 0], &[0, 0, 3], &[0, 0, 2]], "the `next` of 3 leads back to 2"),
            (ring, &[&[1, 1]], "[1]"),
            (ring, &[&[3, 2], &[1, 3], &[2, 1]], "[1,2,3]"),
            (ring, &[&[0, 2], &[1, 0]], "the `right` of 2 is null, and should be 1"),
            (ring, &[&[0, 2], &[1, 1]], "the `left` of 1 is null, and should be 2"),
            (doubly_linked, &[&[0, 2], &[1, 0]], "[1,2]"),
            (doubly_linked, &[&[0, 2], &[0, 0]], "the `prev` of 2 is null, and should be 1"),
            (doubly_linked, &[&[2, 0], &[0, 1]], "the `prev` of 1 is 2, and should be null"),
            (doubly_linked, &[&[0, 2, 0], &[1, 0, 3], &[0, 0, 0]], "[1,2,null,null,3]"),
            (doubly_linked, &[&[0, 2, 2], &[1, 0, 0]], "the `child` of 1 is 2, and should be null"),
        ];
        for (write, rows, wanted) in table {
            assert_eq!(written(write, rows), wanted);
        }
    }
}
