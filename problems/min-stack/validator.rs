#[derive(Default)]
pub struct Validator {
    depth: i32,
}

impl Validator {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, _val: i32) -> bool {
        self.depth += 1;
        true
    }

    pub fn pop(&mut self) -> bool {
        self.depth -= 1;
        self.depth >= 0
    }

    pub fn top(&self) -> bool {
        self.depth > 0
    }

    pub fn get_min(&self) -> bool {
        self.depth > 0
    }
}
