#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Node {
    pub val: i32,
    pub next: Option<std::rc::Rc<std::cell::RefCell<Node>>>,
    pub random: Option<std::rc::Rc<std::cell::RefCell<Node>>>,
}

impl Node {
    pub fn new(val: i32) -> Self {
        Self { val, next: None, random: None }
    }
}
