// Faults show when a key is evicted, so the cache is small, and there are only a few more
// keys than fit. Every key is read at the end, to show what was kept.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let capacity = random.count(grown(1..=6, size.max(30)));
        let first = random.pick(&[0, 0, 1, 9990]);
        let keys = first..=first + capacity + random.count(0..=2);
        let (mut calls, mut arguments) = (vec!["LRUCache"], vec![vec![capacity]]);
        let reads_in_four = random.count(0..=2);
        for _ in 0..random.count(grown(capacity..=capacity + 24, size)) {
            let key = random.count(keys.clone());
            if random.below(4) < reads_in_four {
                calls.push("get");
                arguments.push(vec![key]);
            } else {
                calls.push("put");
                arguments.push(vec![key, random.edgy(0..=100_000) as usize]);
            }
        }
        for key in keys {
            calls.push("get");
            arguments.push(vec![key]);
        }
        format!("{calls:?} {arguments:?}")
    }
}
