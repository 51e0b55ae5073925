// Only the k largest numbers matter. The smallest of them is the answer, and
// is also the next to be dropped.
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct KthLargest {
    k: usize,
    largest: BinaryHeap<Reverse<i32>>,
}

impl KthLargest {
    pub fn new(k: i32, nums: Vec<i32>) -> Self {
        let largest = BinaryHeap::new();
        let mut stream = Self { k: k as usize, largest };
        for num in nums {
            stream.add(num);
        }
        stream
    }

    pub fn add(&mut self, val: i32) -> i32 {
        self.largest.push(Reverse(val));
        if self.largest.len() > self.k {
            self.largest.pop();
        }
        self.largest.peek().unwrap().0
    }
}
