//! Finds a cache that outlives a call, so that a repeat is not timed.

use super::Source;
use super::source::descendants;

impl Source {
    /// Python's `cache` or `lru_cache`, on a function that is not made anew by each call.
    pub fn has_lasting_cache(&self) -> bool {
        let outside = descendants(self.root(), |node| node.kind() != "function_definition");
        let mut names = outside.filter(|visit| visit.node.kind() == "identifier");
        self.language == crate::model::Language::Python
            && names.any(|visit| {
                matches!(self.text_of(visit.node), "cache" | "lru_cache")
                    && matches!(visit.parent.kind(), "decorator" | "call" | "attribute")
            })
    }
}
