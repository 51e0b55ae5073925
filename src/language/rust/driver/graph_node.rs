#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Node {
    pub val: i32,
    pub neighbors: Vec<std::rc::Rc<std::cell::RefCell<Node>>>,
}

impl Node {
    pub fn new(val: i32) -> Self {
        Self { val, neighbors: Vec::new() }
    }
}
