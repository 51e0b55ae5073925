//! The ways to make one list or string smaller. Each is made only when it is asked for, since the
//! value may have a million items.

use std::rc::Rc;

use crate::model::{Type, Value};

pub(super) type Edits<'a, T> = Box<dyn Iterator<Item = T> + 'a>;
type Pieces = Rc<[Value]>;

/// The value with a stretch or a column taken out, or in sorted order. The largest cuts come first.
pub(super) fn cuts<'a>(value: &Value, ty: &'a Type) -> Edits<'a, Value> {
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

fn without_a_stretch(pieces: Pieces) -> impl Iterator<Item = Vec<Value>> {
    let length = pieces.len();
    let widths = std::iter::successors(Some(length), |width| Some(width / 2));
    let stretches = widths.take_while(|&width| width > 0).flat_map(move |width| {
        (0..=length - width).step_by(width.div_ceil(2)).map(move |start| start..start + width)
    });
    stretches.map(move |stretch| [&pieces[..stretch.start], &pieces[stretch.end..]].concat())
}

fn without_a_column(rows: Pieces, ty: &Type) -> impl Iterator<Item = Vec<Value>> + use<> {
    let has_rows = ty.element().is_some_and(|row| *row != Type::Char);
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
