//! The little that finding a problem needs to know about it.

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    pub id: String,
    pub title: String,
    pub leetcode: Option<u32>,
    pub slug: Option<String>,
    /// The name that a file must define: that of a function, or of a class.
    pub function: String,
    pub parameters: usize,
    pub is_class: bool,
}
