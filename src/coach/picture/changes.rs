//! The cells in which a drawing differs from the one before.

use std::collections::HashSet;

use super::data::{Drawing, Edge, Emphasis, Form};

/// `is_rebound` says that the line gave the variable a value. One that has moved to another node
/// has changed no node.
pub fn mark(old: &Drawing, new: &Drawing, is_rebound: bool, emphasis: &mut Emphasis) {
    let (cells, length) = (&new.cells, new.cells.len());
    emphasis.written = match (&old.form, &new.form) {
        (Form::Plain, Form::Plain) => {
            emphasis.was = old.cells.first().cloned();
            return;
        }
        _ if std::mem::discriminant(&old.form) != std::mem::discriminant(&new.form) => return,
        (_, Form::Chain | Form::Tree { .. } | Form::Trie { .. }) if is_rebound => return,
        (Form::Graph { edges: old_edges }, Form::Graph { edges }) => {
            let named = |it: &Drawing, Edge(from, to, weight): &Edge| {
                format!("{}\n{}\n{weight}", it.cells[*from], it.cells[*to])
            };
            let all =
                |it: &Drawing, edges: &[Edge]| edges.iter().map(|edge| named(it, edge)).collect();
            if !is_rebound {
                emphasis.new_edges = missing(all(old, old_edges), all(new, edges));
            }
            return;
        }
        (Form::Table { columns: width }, Form::Table { columns }) => {
            let before = |at: usize| old.cells.chunks(*width).nth(at / columns)?.get(at % columns);
            (0..length).filter(|&at| before(at) != Some(&cells[at])).collect()
        }
        (_, Form::Queue) => {
            // What was behind those that left the front has only moved up.
            let mut rests = (0..=old.cells.len()).map(|left| &old.cells[left..]);
            let stay = rests.find(|rest| cells.starts_with(rest));
            (stay.map_or(0, <[_]>::len)..length).collect()
        }
        (_, Form::Set) => missing(old.cells.clone(), cells.clone()),
        (_, Form::Map) => {
            let entries = |it: &Drawing| it.cells.chunks(2).map(|entry| entry.join("\n")).collect();
            missing(entries(old), entries(new)).into_iter().map(|at| 2 * at + 1).collect()
        }
        (_, Form::Tree { .. } | Form::Trie { .. }) => missing(addressed(old), addressed(new)),
        (_, Form::List | Form::Stack | Form::Deque | Form::Chain) if old.cells.len() != length => {
            // What stays at either end has only shifted.
            let start = old.cells.iter().zip(cells).take_while(|(a, b)| a == b).count();
            let ends = old.cells[start..].iter().rev().zip(cells[start..].iter().rev());
            (start..length - ends.take_while(|(a, b)| a == b).count()).collect()
        }
        _ => (0..length).filter(|&at| old.cells.get(at) != Some(&cells[at])).collect(),
    };
}

/// The places in `new` of what `old` does not have.
fn missing(old: Vec<String>, new: Vec<String>) -> Vec<usize> {
    let old = HashSet::<String>::from_iter(old);
    (0..new.len()).filter(|&at| !old.contains(&new[at])).collect()
}

/// Each node as the way to it, and what it holds.
fn addressed(drawing: &Drawing) -> Vec<String> {
    let mut ways = vec![String::new(); drawing.cells.len()];
    let mut contents = &drawing.cells;
    match &drawing.form {
        Form::Tree { children } => {
            for (at, pair) in children.iter().enumerate() {
                for (child, side) in pair.iter().zip(["<", ">"]) {
                    child.iter().for_each(|&child| ways[child] = ways[at].clone() + side);
                }
            }
        }
        Form::Trie { depths, notes } => {
            let mut letters = Vec::new();
            for (at, depth) in depths.iter().enumerate() {
                letters.truncate(*depth);
                letters.push(drawing.cells[at].as_str());
                ways[at] = letters.join(" ");
            }
            contents = notes;
        }
        _ => {}
    }
    ways.iter().zip(contents).map(|(way, content)| format!("{way}\n{content}")).collect()
}
