// A count is at most n, so it can be an index. The last place is never tied,
// so whole buckets add up to exactly k values.
use std::collections::HashMap;

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts = HashMap::new();
        for &value in &nums {
            *counts.entry(value).or_insert(0) += 1;
        }
        let mut with_count = vec![Vec::new(); nums.len() + 1];
        for (value, count) in counts {
            with_count[count].push(value);
        }
        with_count.into_iter().rev().flatten().take(k as usize).collect()
    }
}
