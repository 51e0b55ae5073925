//! An answer's tree, with the place where it differs.

use colored::Colorize;

use super::marks::{NOTHING, label};
use crate::judge::figure::{Branch, Tree};
use crate::layout::tree::{Knot, lay_out};
use crate::model::text::count;

/// The way to the mark is always drawn.
pub fn draw(tree: &Tree, width: usize) -> Vec<String> {
    let Some(top) = &tree.top else { return vec!["(empty)".into()] };
    let (mut lines, drawn) = lay_out(&knot(top), width);
    if drawn < tree.size {
        let from = tree.under.as_ref().map_or(String::new(), |place| format!(", from {place}"));
        lines.push(format!("({}{from})", count(tree.size, "node")).dimmed().to_string());
    }
    lines
}

fn knot(branch: &Branch) -> Knot {
    Knot {
        text: branch.value.map_or_else(|| label(NOTHING, true), |it| label(it, branch.is_marked)),
        is_node: branch.value.is_some(),
        is_always_drawn: branch.leads_to_mark,
        children: branch.children.each_ref().map(|child| Some(Box::new(knot(child.as_ref()?)))),
    }
}
