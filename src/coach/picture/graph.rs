//! Graphs: of nodes, or as a list or a map of each node's neighbours.

use super::data::{Edge, Form};
use super::words::{bare, written};
use crate::coach::trace::shape::{Seen, Shape};
use crate::model::Value;
use crate::syntax::usage::Role;

/// The nodes are sorted, so that the drawing stays as it is while a variable moves about in it.
pub fn draw(whole: Seen, roles: &[Role], is_shortened: bool) -> Option<(Form, Vec<String>)> {
    if let Shape::Graph(nodes) = whole.shape {
        return Some(of_nodes(nodes));
    }
    let place =
        roles.iter().find_map(|it| if let Role::Graph(at) = it { Some(*at) } else { None })?;
    let is_map = matches!(whole.shape, Shape::Map(_));
    let rows: Vec<_> = match whole.shape {
        Shape::Map(entries) => {
            entries.iter().map(|[key, it]| (key.value.clone(), it.seen())).collect()
        }
        // A matrix of small numbers has the same shape.
        _ if roles.contains(&Role::Table) => return None,
        _ => (0..).map(Value::Int).zip(whole.items()?).collect(),
    };
    let mut links = Vec::new();
    for (from, row) in &rows {
        links.extend(neighbours(*row, place)?.into_iter().map(|(to, weight)| (from, to, weight)));
    }
    let mut nodes = Vec::from_iter(rows.iter().map(|it| &it.0).chain(links.iter().map(|it| it.1)));
    nodes.sort();
    nodes.dedup();
    let is_uniform = nodes.iter().all(|it| it.as_int().is_some())
        || nodes.iter().all(|it| it.as_text().is_some());
    if rows.is_empty() || !is_uniform || !is_map && !is_shortened && nodes.len() > rows.len() {
        return None;
    }
    let at = |node: &Value| nodes.partition_point(|it| *it < node);
    let edges =
        links.into_iter().map(|(from, to, weight)| Edge(at(from), at(to), weight)).collect();
    Some((Form::Graph { edges }, nodes.into_iter().map(bare).collect()))
}

/// Each with its weight. `place` is that of the node in a pair.
fn neighbours<'a>(row: Seen<'a>, place: usize) -> Option<Vec<(&'a Value, String)>> {
    let neighbour = |item: &'a Value| match item.as_list() {
        None => Some((item, String::new())),
        Some(pair @ [_, _]) if place < 2 => Some((&pair[place], written(&pair[1 - place]))),
        Some(_) => None,
    };
    match row.shape {
        Shape::Set(items) => items.iter().map(|it| neighbour(&it.value)).collect(),
        Shape::Map(entries) => {
            Some(entries.iter().map(|[to, it]| (&to.value, written(&it.value))).collect())
        }
        _ if *row.value == Value::Null => Some(Vec::new()),
        _ => row.items()?.into_iter().map(|it| neighbour(it.value)).collect(),
    }
}

/// The cell of a graph's first node, which is the variable's own.
pub fn own_cell(nodes: &[(Value, Vec<usize>)]) -> usize {
    nodes.iter().filter(|it| it.0 < nodes[0].0).count()
}

fn of_nodes(nodes: &[(Value, Vec<usize>)]) -> (Form, Vec<String>) {
    let mut order = Vec::from_iter(nodes.iter().map(|it| &it.0).zip(0..));
    order.sort();
    let mut cells = vec![0; nodes.len()];
    order.iter().enumerate().for_each(|(cell, &(_, node))| cells[node] = cell);
    let mut edges = Vec::new();
    for (from, &(_, node)) in order.iter().enumerate() {
        edges.extend(nodes[node].1.iter().map(|&to| Edge(from, cells[to], String::new())));
    }
    (Form::Graph { edges }, order.into_iter().map(|it| bare(it.0)).collect())
}
