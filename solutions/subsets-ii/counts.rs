// A subset is fixed by how many copies of each value it takes. So extend
// every subset so far with one copy of the next value, two copies, and so on.
use std::collections::BTreeMap;

impl Solution {
    pub fn subsets_with_dup(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut counts = BTreeMap::new();
        for num in nums {
            *counts.entry(num).or_insert(0) += 1;
        }
        let mut found = vec![Vec::new()];
        for (value, count) in counts {
            for i in 0..found.len() {
                let mut subset = found[i].clone();
                for _ in 0..count {
                    subset.push(value);
                    found.push(subset.clone());
                }
            }
        }
        found
    }
}
