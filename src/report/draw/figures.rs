use super::marks::label;
use super::{calls, chain, grid, tree};
use crate::judge::figure::{Figure, Graph};
use crate::model::Value;
use crate::model::text::{count, one_line, shorten, with_commas};
use crate::report::page::wrapping;

const MAX_TEXT_LINES: usize = 4;

pub fn draw(figure: &Figure, width: usize) -> Vec<String> {
    match figure {
        Figure::Text(text) => {
            let text = shorten(&one_line(text), MAX_TEXT_LINES * width);
            textwrap::wrap(&text, wrapping(width)).iter().map(ToString::to_string).collect()
        }
        Figure::Chain(list) => chain::draw(list, width),
        Figure::Tree(top) => tree::draw(top, width),
        Figure::Grid(cells) => grid::draw(cells, width),
        Figure::Graph(graph) => neighbours(graph, width),
        Figure::Calls(list) => calls::draw(list, width),
    }
}

fn neighbours(graph: &Graph, width: usize) -> Vec<String> {
    let line = |(at, row): (usize, &Value)| {
        let others = match row.as_list() {
            None => "(missing)".into(),
            Some([]) => "(no neighbours)".into(),
            Some(others) => with_commas(others.iter().take(width)),
        };
        let node = label(at + 1, graph.marked == Some(at));
        format!("{node} → {}", shorten(&others, width.saturating_sub(10).max(10)))
    };
    let mut lines: Vec<_> = (graph.start..).zip(&graph.rows).map(line).collect();
    lines.extend((graph.length == 0).then(|| "(empty)".into()));
    lines.extend(
        (graph.rows.len() < graph.length).then(|| format!("of {}", count(graph.length, "node"))),
    );
    lines
}
