// Build all n! orders as if nothing repeated, and let a set drop the repeats.
use std::collections::HashSet;

impl Solution {
    pub fn permute_unique(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = HashSet::new();
        arrange(&mut nums, 0, &mut found);
        found.into_iter().collect()
    }
}

fn arrange(nums: &mut [i32], place: usize, found: &mut HashSet<Vec<i32>>) {
    if place == nums.len() {
        found.insert(nums.to_vec());
        return;
    }
    for i in place..nums.len() {
        nums.swap(place, i);
        arrange(nums, place + 1, found);
        nums.swap(place, i);
    }
}
