pub struct Validator {
    has_enough: bool,
}

impl Validator {
    pub fn new(k: i32, nums: Vec<i32>) -> Self {
        Self { has_enough: k as usize <= nums.len() + 1 }
    }

    pub fn add(&self, _val: i32) -> bool {
        self.has_enough
    }
}
