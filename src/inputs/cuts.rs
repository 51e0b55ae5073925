//! The ways to make one list or string smaller. Each is made only when it is asked for, since the
//! value may have a million items.

use std::ops::Range;
use std::rc::Rc;

use super::node_cuts::{subtree_cuts, without_a_link, without_nodes, without_tree_nodes};
use crate::model::nodes::Nodes;
use crate::model::{NodeKind, Type, Value};

pub(super) type Edits<'a, T> = Box<dyn Iterator<Item = T> + 'a>;
type Pieces = Rc<[Value]>;

/// The value with a stretch or a column taken out, or in sorted order. The largest cuts come first.
pub(super) fn cuts<'a>(value: &Value, ty: &'a Type) -> Edits<'a, Value> {
    match ty {
        Type::Node(kind) if kind.is_binary_tree() => return tree_cuts(value),
        Type::Node(kind) if kind.is_tangled() => return tangle_cuts(*kind, value),
        _ => {}
    }
    let Some(pieces) = value.pieces().filter(|_| *ty != Type::Char).map(Pieces::from) else {
        return Box::new(std::iter::empty());
    };
    let edits = without_a_stretch(pieces.clone())
        .chain(without_a_column(pieces.clone(), ty))
        .chain(with_one_item_cut(pieces.clone(), ty))
        .chain(std::iter::once_with(move || sorted(&pieces)));
    Box::new(edits.map(move |pieces| Value::from_pieces(pieces, *ty == Type::String)))
}

pub(super) fn replaced(values: &[Value], at: usize, value: Value) -> Vec<Value> {
    [&values[..at], &[value], &values[at + 1..]].concat()
}

fn tree_cuts<'a>(value: &Value) -> Edits<'a, Value> {
    let tree = Nodes::read(NodeKind::Tree, value).unwrap_or_default();
    let (subtrees, in_order) = (subtree_cuts(tree.clone()), tree.left_to_right());
    let fewer_nodes =
        stretches(in_order.len()).map(move |it| without_tree_nodes(&tree, &in_order, it));
    Box::new(fewer_nodes.chain(subtrees))
}

fn tangle_cuts<'a>(kind: NodeKind, value: &Value) -> Edits<'a, Value> {
    let nodes = Nodes::read(kind, value).unwrap_or_default();
    let links: Vec<_> = (nodes.0.iter().enumerate())
        .flat_map(|(from, node)| (0..node.links.len()).map(move |side| (from, side)))
        .collect();
    let whole = nodes.clone();
    let fewer_nodes = stretches(nodes.0.len()).map(move |it| without_nodes(kind, &whole, it));
    let fewer_links = links
        .into_iter()
        .filter_map(move |(from, side)| without_a_link(kind, nodes.clone(), from, side));
    Box::new(fewer_nodes.chain(fewer_links))
}

/// The longest come first.
pub(super) fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths = std::iter::successors(Some(length), |width| Some(width / 2));
    widths.take_while(|&width| width > 0).flat_map(move |width| {
        (0..=length - width).step_by(width.div_ceil(2)).map(move |start| start..start + width)
    })
}

pub(super) fn without(values: &[Value], stretch: Range<usize>) -> Vec<Value> {
    [&values[..stretch.start], &values[stretch.end..]].concat()
}

fn without_a_stretch(pieces: Pieces) -> impl Iterator<Item = Vec<Value>> {
    stretches(pieces.len()).map(move |stretch| without(&pieces, stretch))
}

fn without_a_column(rows: Pieces, ty: &Type) -> impl Iterator<Item = Vec<Value>> + use<> {
    let has_rows = ty.element().is_some_and(|row| !matches!(row, Type::Char | Type::Node(_)));
    let columns = rows.first().and_then(Value::length).filter(|_| has_rows).unwrap_or(0);
    (0..columns)
        .filter_map(move |column| rows.iter().map(|row| without_cell(row, column)).collect())
}

fn without_cell(row: &Value, column: usize) -> Option<Value> {
    let mut cells = row.pieces().filter(|cells| column < cells.len())?;
    cells.remove(column);
    Some(Value::from_pieces(cells, row.as_text().is_some()))
}

fn with_one_item_cut(pieces: Pieces, ty: &Type) -> impl Iterator<Item = Vec<Value>> {
    ty.element().into_iter().flat_map(move |element| {
        let pieces = pieces.clone();
        (0..pieces.len()).flat_map(move |at| {
            let pieces = pieces.clone();
            cuts(&pieces[at], element).map(move |cut| replaced(&pieces, at, cut))
        })
    })
}

fn sorted(pieces: &[Value]) -> Vec<Value> {
    let mut sorted = pieces.to_vec();
    sorted.sort();
    sorted
}
