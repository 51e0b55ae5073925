#[derive(Default)]
pub struct Validator {
    latest: i32,
}

impl Validator {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn set(&mut self, _key: String, _value: String, timestamp: i32) -> bool {
        std::mem::replace(&mut self.latest, timestamp) < timestamp
    }

    pub fn get(&self, _key: String, _timestamp: i32) -> bool {
        true
    }
}
