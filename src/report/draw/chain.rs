//! `1 → 2 → 3`, with its cycle or its `random` links.

use super::marks::{NOTHING, label};
use crate::judge::figure::Chain;
use crate::model::text::{count, grouped};
use crate::report::page::{pad, width_of};

pub fn draw(chain: &Chain, width: usize) -> Vec<String> {
    let least = chain.marked.map_or(1, |at| at + 1 - chain.start.min(at)).min(chain.values.len());
    let mut drawings = (least..=chain.values.len()).rev().map(|kept| with_nodes(chain, kept));
    let fitting = drawings.find(|lines| lines.iter().all(|line| width_of(line) <= width));
    fitting.unwrap_or_else(|| with_nodes(chain, least))
}

fn with_nodes(chain: &Chain, kept: usize) -> Vec<String> {
    let indices = chain.start..chain.start + kept;
    let mut labels: Vec<_> = (indices.clone().zip(&chain.values))
        .map(|(at, value)| label(value, chain.marked == Some(at)))
        .collect();
    if !chain.random.is_empty() {
        return with_random_links(chain, &labels);
    }
    let is_cut = indices.end < chain.length;
    labels.splice(..0, (chain.start > 0).then(|| "…".into()));
    labels.extend(is_cut.then(|| "…".into()));
    match chain.cycle {
        Some((index, value)) => labels.push(format!("back to {value} at index {}", grouped(index))),
        None => labels.extend((chain.marked == Some(chain.length)).then(|| label(NOTHING, true))),
    }
    let length = if is_cut || chain.start > 0 {
        format!("  ({})", count(chain.length, "node"))
    } else {
        String::new()
    };
    vec![if labels.is_empty() { "(empty)".into() } else { labels.join(" → ") + &length }]
}

/// Under each node, the index that its `random` leads to.
fn with_random_links(chain: &Chain, labels: &[String]) -> Vec<String> {
    let mut lines = ["index   ", "value   ", "random  "].map(str::to_owned);
    for (offset, (value, random)) in labels.iter().zip(&chain.random).enumerate() {
        let index = chain.start + offset;
        let cells =
            [index.to_string(), value.clone(), random.map_or("null".into(), |it| it.to_string())];
        let width = cells.iter().map(|cell| width_of(cell)).max().unwrap_or(0);
        for (row, cell) in cells.iter().enumerate() {
            lines[row] += &pad(cell, width);
            lines[row] += if row == 1 && index + 1 < chain.length { " → " } else { "   " };
        }
    }
    lines[1] += if chain.start + labels.len() < chain.length { "…" } else { "" };
    lines.map(|line| line.trim_end().to_owned()).into()
}
