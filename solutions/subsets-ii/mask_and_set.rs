// Build the subset of every mask, and let a set drop the repeats. Sorting
// first makes equal subsets come out as equal lists.
use std::collections::HashSet;

impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let n = nums.len();
        let mut found: HashSet<Vec<i32>> = HashSet::new();
        for mask in 0..1usize << n {
            let kept = (0..n).filter(|i| mask & (1 << i) != 0);
            found.insert(kept.map(|i| nums[i]).collect());
        }
        found.into_iter().collect()
    }
}
