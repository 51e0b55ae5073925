#[derive(Default)]
pub struct Validator {}

impl Validator {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_word(&self, word: String) -> bool {
        !word.contains('.')
    }

    pub fn search(&self, word: String) -> bool {
        word.matches('.').count() <= 2
    }
}
