// Arrivals leave the heap in order of time. So a node's first is its earliest,
// and the last node to have a first one gives the answer.
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut links = vec![Vec::new(); n as usize + 1];
        for link in times {
            links[link[0] as usize].push((link[1] as usize, link[2]));
        }

        let (mut has_heard, mut waiting) = (vec![false; links.len()], n);
        let mut arrivals = BinaryHeap::from([Reverse((0, k as usize))]);
        while let Some(Reverse((time, node))) = arrivals.pop() {
            if has_heard[node] {
                continue;
            }
            has_heard[node] = true;
            waiting -= 1;
            if waiting == 0 {
                return time;
            }
            for &(target, delay) in &links[node] {
                arrivals.push(Reverse((time + delay, target)));
            }
        }
        -1
    }
}
