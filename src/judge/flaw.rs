//! A fault in an answer that no comparison would show.

/// What makes an answer wrong, whatever its values are.
#[derive(Clone, Debug)]
pub struct Flaw {
    pub message: String,
    /// The index that a list's last node links back to.
    pub cycle: Option<usize>,
}

impl Flaw {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), cycle: None }
    }
}
