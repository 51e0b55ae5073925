//! A tree, a level to a line. Each node has columns of its own, in order from left to right.

use super::page::width_of;

const MAX_LEVELS: usize = 7;

/// A node as it is written, with those below it.
pub struct Knot {
    pub text: String,
    /// It is not just a marked place.
    pub is_node: bool,
    pub is_always_drawn: bool,
    pub children: [Option<Box<Knot>>; 2],
}

/// With as many levels as fit in `width`. Also gives the number of nodes that are drawn.
pub fn lay_out(top: &Knot, width: usize) -> (Vec<String>, usize) {
    let attempt = |levels| {
        let mut layout = Layout { levels, lines: Vec::new(), next_column: 0, drawn: 0 };
        layout.place(top, 0);
        layout
    };
    let fitting = (1..=MAX_LEVELS).rev().map(attempt).find(|it| it.next_column <= width + 1);
    let Layout { lines, drawn, .. } = fitting.unwrap_or_else(|| attempt(0));
    (lines, drawn)
}

struct Layout {
    levels: usize,
    lines: Vec<String>,
    next_column: usize,
    /// How many of the tree's nodes.
    drawn: usize,
}

impl Layout {
    /// Gives the column of the middle of its label.
    fn place(&mut self, knot: &Knot, level: usize) -> usize {
        let is_shown = level < self.levels || knot.is_always_drawn;
        let child = |side: usize| knot.children[side].as_deref().filter(|_| is_shown);
        let text = if is_shown { &knot.text } else { "…" };
        self.drawn += usize::from(is_shown && knot.is_node);
        let left = child(0).map(|left| self.place(left, level + 1));
        let (start, width) = (self.next_column, width_of(text));
        self.next_column += width + 1;
        let right = child(1).map(|right| self.place(right, level + 1));

        self.lines.resize(self.lines.len().max(level + 1), String::new());
        let line = &mut self.lines[level];
        *line += &" ".repeat(left.unwrap_or(start) - width_of(line));
        line.extend(left.map(|column| format!("┌{} ", "─".repeat(start - column - 2))));
        *line += text;
        line.extend(right.map(|column| format!(" {}┐", "─".repeat(column - start - width - 1))));
        start + width / 2
    }
}
