// A value is a repeat if it is already in the set of those before it.
use std::collections::HashSet;

impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        let mut seen = HashSet::new();
        // `insert` is false for a value that is already there.
        nums.into_iter().any(|value| !seen.insert(value))
    }
}
