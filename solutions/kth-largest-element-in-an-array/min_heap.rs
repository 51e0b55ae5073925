// The heap holds the k largest numbers so far, with the smallest on top.
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn find_kth_largest(nums: Vec<i32>, k: i32) -> i32 {
        let mut largest = BinaryHeap::new();
        for num in nums {
            largest.push(Reverse(num));
            if largest.len() > k as usize {
                largest.pop();
            }
        }
        largest.peek().unwrap().0
    }
}
