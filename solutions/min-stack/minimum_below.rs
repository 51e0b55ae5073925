// What lies below a value never changes while it is there. So each value can
// carry the minimum of itself and all below it.
struct Entry {
    value: i32,
    smallest: i32,
}

#[derive(Default)]
pub struct MinStack {
    entries: Vec<Entry>,
}

impl MinStack {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn push(&mut self, val: i32) {
        let below = self.entries.last().map_or(val, |entry| entry.smallest);
        self.entries.push(Entry { value: val, smallest: val.min(below) });
    }

    pub fn pop(&mut self) {
        self.entries.pop();
    }

    pub fn top(&self) -> i32 {
        self.entries.last().expect("the stack is not empty").value
    }

    pub fn get_min(&self) -> i32 {
        self.entries.last().expect("the stack is not empty").smallest
    }
}
