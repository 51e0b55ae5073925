// If the target is there, it lies from `low` to `high`, both included. A look
// at the middle rules out half of that range.
use std::cmp::Ordering;

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        // Signed, since `high` ends at -1 for a target below every number.
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low <= high {
            let middle = low + (high - low) / 2;
            match nums[middle as usize].cmp(&target) {
                Ordering::Equal => return middle,
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle - 1,
            }
        }
        -1
    }
}
