// Take the queries in rising order. A heap holds the intervals that have begun,
// smallest on top, and one that has ended is dropped when it comes to the top.
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_interval(mut intervals: Vec<Vec<i32>>, queries: Vec<i32>) -> Vec<i32> {
        intervals.sort_unstable_by_key(|interval| interval[0]);
        let mut order: Vec<_> = (0..queries.len()).collect();
        order.sort_unstable_by_key(|&at| queries[at]);

        let mut coming = intervals.iter().peekable();
        let mut begun = BinaryHeap::new();
        let mut sizes = vec![-1; queries.len()];
        for at in order {
            while let Some(next) = coming.next_if(|it| it[0] <= queries[at]) {
                let (left, right) = (next[0], next[1]);
                begun.push(Reverse((right - left + 1, right)));
            }
            while let Some(&Reverse((size, right))) = begun.peek() {
                if right >= queries[at] {
                    sizes[at] = size;
                    break;
                }
                begun.pop();
            }
        }
        sizes
    }
}
