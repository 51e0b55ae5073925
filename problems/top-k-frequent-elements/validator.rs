// There are at least k different values, and no tie for the last place.
use std::collections::HashMap;

impl Solution {
    pub fn is_valid(nums: Vec<i32>, k: i32) -> bool {
        let mut counts = HashMap::new();
        for value in nums {
            *counts.entry(value).or_insert(0) += 1;
        }
        let mut counts: Vec<i32> = counts.into_values().collect();
        counts.sort_unstable_by(|a, b| b.cmp(a));
        // `None` is less than any count, so this holds past the end too.
        counts.get(k as usize - 1) > counts.get(k as usize)
    }
}
