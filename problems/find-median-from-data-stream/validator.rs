#[derive(Default)]
pub struct Validator {
    has_numbers: bool,
}

impl Validator {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_num(&mut self, _num: i32) -> bool {
        self.has_numbers = true;
        true
    }

    pub fn find_median(&self) -> bool {
        self.has_numbers
    }
}
