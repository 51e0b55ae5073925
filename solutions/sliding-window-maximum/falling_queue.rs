// A number is of no more use once one as large comes after it. The rest fall
// from front to back, so the front is the largest of the window.
use std::collections::VecDeque;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let width = k as usize;
        let mut candidates: VecDeque<usize> = VecDeque::new();
        let mut largest = Vec::new();
        for (right, &number) in nums.iter().enumerate() {
            while candidates.back().is_some_and(|&at| nums[at] <= number) {
                candidates.pop_back();
            }
            candidates.push_back(right);
            if candidates[0] + width == right {
                candidates.pop_front();
            }
            if right + 1 >= width {
                largest.push(nums[candidates[0]]);
            }
        }
        largest
    }
}
