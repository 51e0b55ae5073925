// Split the range into numbers larger than a random pivot, equal to it, and
// smaller. Go on only in the part that holds index k - 1. The equal ones are
// those in `first..end`.
use std::collections::hash_map::RandomState;
use std::hash::BuildHasher;

impl Solution {
    pub fn find_kth_largest(mut nums: Vec<i32>, k: i32) -> i32 {
        let wanted = k as usize - 1;
        let (mut low, mut high) = (0, nums.len());
        loop {
            // A hash with a fresh key is a random number that needs no crate.
            let random = RandomState::new().hash_one(low) as usize;
            let pivot = nums[low + random % (high - low)];
            let (mut first, mut at, mut end) = (low, low, high);
            while at < end {
                if nums[at] > pivot {
                    nums.swap(at, first);
                    first += 1;
                    at += 1;
                } else if nums[at] < pivot {
                    end -= 1;
                    nums.swap(at, end);
                } else {
                    at += 1;
                }
            }

            if wanted < first {
                high = first;
            } else if wanted >= end {
                low = end;
            } else {
                return pivot;
            }
        }
    }
}
