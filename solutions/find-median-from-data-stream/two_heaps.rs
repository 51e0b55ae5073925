// No number in `lower` is larger than any in `upper`, and `lower` is as long
// or one longer. So the median is at their tops.
use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
pub struct MedianFinder {
    lower: BinaryHeap<i32>,
    upper: BinaryHeap<Reverse<i32>>,
}

impl MedianFinder {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add_num(&mut self, num: i32) {
        self.lower.push(num);
        self.upper.extend(self.lower.pop().map(Reverse));
        if self.upper.len() > self.lower.len() {
            self.lower.extend(self.upper.pop().map(|Reverse(least)| least));
        }
    }

    pub fn find_median(&self) -> f64 {
        let below = *self.lower.peek().unwrap();
        match self.upper.peek() {
            Some(Reverse(above)) if self.upper.len() == self.lower.len() => {
                f64::from(below + above) / 2.0
            }
            _ => f64::from(below),
        }
    }
}
