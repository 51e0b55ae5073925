//! What a recorder told of a value that the website's notation does not keep.

use crate::model::Value;

#[derive(Clone, Default)]
pub enum Shape {
    /// The value says it all.
    #[default]
    Plain,
    /// With the shape of each item, or none if all are plain.
    List(Container, Vec<Shape>),
    Set(Vec<Held>),
    Map(Vec<[Held; 2]>),
    /// Its class and its fields.
    Object(String, Vec<(String, Held)>),
    /// With a cycle, the last item says where it leads.
    Chain {
        has_cycle: bool,
    },
    Tree,
    /// Each node's value and neighbours. The first is the node itself.
    Graph(Vec<(Value, Vec<usize>)>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Container {
    List,
    /// Or a deque.
    Queue,
    Stack,
    Heap,
}

#[derive(Clone)]
pub struct Held {
    pub value: Value,
    pub shape: Shape,
}

/// A value with its shape, wherever they are kept.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub value: &'a Value,
    pub shape: &'a Shape,
}

impl Held {
    pub fn seen(&self) -> Seen<'_> {
        Seen { value: &self.value, shape: &self.shape }
    }
}

impl<'a> Seen<'a> {
    /// Those of a list, which nodes are not.
    pub fn items(self) -> Option<Vec<Self>> {
        let shapes = match self.shape {
            Shape::List(_, shapes) => &shapes[..],
            Shape::Plain => &[],
            _ => return None,
        };
        let item = |(at, value)| Self { value, shape: shapes.get(at).unwrap_or(&Shape::Plain) };
        Some(self.value.as_list()?.iter().enumerate().map(item).collect())
    }
}
