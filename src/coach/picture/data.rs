//! A picture as plain data. All its text is safe to print, and is on one line.

use serde::Serialize;

/// One variable, as a step leaves it.
#[derive(Clone, Debug, Serialize)]
pub struct Picture {
    pub name: String,
    pub drawing: Drawing,
    pub emphasis: Emphasis,
}

/// What a value looks like, whatever the step. Everything else names a cell by its place in `cells`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Drawing {
    #[serde(flatten)]
    pub form: Form,
    pub cells: Vec<String>,
    /// In place of a table's indices. A list has columns only.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub row_labels: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub column_labels: Vec<String>,
    /// The value was too large, and only its start is here.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_shortened: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "form", rename_all = "lowercase")]
pub enum Form {
    /// One cell, with the value as it is written.
    Plain,
    /// A list's items, or a string's characters.
    List,
    /// Bottom first.
    Stack,
    /// Front first.
    Queue,
    Deque,
    Set,
    /// Each key, and then its value.
    Map,
    /// A linked list.
    Chain,
    /// Row by row.
    Table {
        columns: usize,
    },
    /// The children of cell `n` are `2n + 1` and `2n + 2`.
    Heap,
    /// Each cell's left and right child. The root is first.
    Tree {
        children: Vec<[Option<usize>; 2]>,
    },
    /// Each cell is the letter that leads to a node, and comes before those below it. A note has
    /// the node's other fields.
    Trie {
        depths: Vec<usize>,
        notes: Vec<String>,
    },
    Graph {
        edges: Vec<Edge>,
    },
}

/// From a cell to a cell, with a weight or an empty text.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Edge(pub usize, pub usize, pub String);

/// What is of this step alone.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Emphasis {
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_changed: bool,
    /// What a plain value replaced.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub was: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub written: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub read: Vec<usize>,
    /// Places in a graph's `edges`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub new_edges: Vec<usize>,
    /// At cells, or at a table's rows. One may be just past the last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pointers: Vec<Pointer>,
    /// At a table's columns.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub columns: Vec<Pointer>,
    /// Its first and its last cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub window: Option<[usize; 2]>,
    /// The pointers whose names stand for what is at their places, and not for the indices.
    #[serde(skip)]
    pub item_names: Vec<String>,
    /// One of the pointers has a new place.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub has_moved: bool,
}

/// The index as the code writes it, such as `i` or `i-1`, and where that is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Pointer(pub String, pub usize);

impl Emphasis {
    /// The step changed the value, read from it, or moved along it.
    pub fn is_touched(&self) -> bool {
        self.is_changed || self.has_moved || !self.read.is_empty() || !self.written.is_empty()
    }

    /// The cell that must stay in sight.
    pub fn focus(&self) -> Option<usize> {
        self.written.first().or(self.read.first()).copied()
    }
}
