//! A syntax tree as a table, for code that asks about each node's surroundings again and again.

use std::ops::Range;

use super::Source;

/// The kinds of node that every grammar has under some name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Token,
    Binary,
    Assignment,
    Member,
    Indexing,
    Call,
    Number,
    Text,
    Function,
    Loop,
    Block,
    Other,
}

pub(super) struct Row {
    pub kind: &'static str,
    pub shape: Shape,
    /// The name of the field that it is in its parent.
    pub role: &'static str,
    pub span: Range<usize>,
    pub parent: usize,
    pub children: Vec<usize>,
    /// The nearest one around it.
    pub function: Option<usize>,
    /// Its descendants are the rows from the next one up to this.
    pub end: usize,
}

/// In the order of the text, without comments, type hints and the insides of strings.
pub(super) struct Outline<'a> {
    pub source: &'a Source,
    pub rows: Vec<Row>,
}

impl<'a> Outline<'a> {
    pub fn of(source: &'a Source) -> Self {
        Self::new(source, false)
    }

    /// With the type hints and the insides of strings, where code can run too.
    pub fn in_full(source: &'a Source) -> Self {
        Self::new(source, true)
    }

    fn new(source: &'a Source, in_full: bool) -> Self {
        let (mut cursor, mut rows, mut parent) = (source.root().walk(), Vec::<Row>::new(), 0);
        let shape_of = source.dialect().grammar.shape;
        loop {
            let (node, at) = (cursor.node(), rows.len());
            let shape = if node.is_named() { shape_of(node.kind()) } else { Shape::Token };
            if !node.is_extra() || at == 0 {
                let function = rows.get_mut(parent).and_then(|above| {
                    above.children.push(at);
                    if above.shape == Shape::Function { Some(parent) } else { above.function }
                });
                let (kind, role) = (node.kind(), cursor.field_name().unwrap_or_default());
                rows.push(Row {
                    kind,
                    shape,
                    role,
                    span: node.byte_range(),
                    parent,
                    children: Vec::new(),
                    function,
                    end: at + 1,
                });
                let is_opaque = matches!(shape, Shape::Token | Shape::Text)
                    || matches!(kind, "type" | "type_annotation");
                if (in_full || !is_opaque) && cursor.goto_first_child() {
                    parent = at;
                    continue;
                }
            }
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return Self { source, rows };
                }
                rows[parent].end = rows.len();
                parent = rows[parent].parent;
            }
        }
    }
}
