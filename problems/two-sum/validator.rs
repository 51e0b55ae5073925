// Exactly one pair adds up to the target.
use std::collections::HashMap;

impl Solution {
    pub fn is_valid(nums: Vec<i32>, target: i32) -> bool {
        let mut counts = HashMap::new();
        let mut pairs = 0_i64;
        for value in nums.into_iter().map(i64::from) {
            pairs += counts.get(&(i64::from(target) - value)).unwrap_or(&0);
            *counts.entry(value).or_insert(0_i64) += 1;
        }
        pairs == 1
    }
}
