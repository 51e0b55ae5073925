// A max-heap hands over the two heaviest stones, and finds the place for what
// is left of them.
use std::collections::BinaryHeap;

impl Solution {
    pub fn last_stone_weight(stones: Vec<i32>) -> i32 {
        let mut pile = BinaryHeap::from(stones);
        while let Some(heaviest) = pile.pop() {
            let Some(second) = pile.pop() else { return heaviest };
            if heaviest != second {
                pile.push(heaviest - second);
            }
        }
        0
    }
}
