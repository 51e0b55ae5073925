// Intervals of mixed sizes on a short line, so that queries often land on an end or beside one.
// With few queries, several intervals begin and end between two of them.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(1..=10, size.max(20)));
        let span = 3 + random.int(0..=3 * count as i32);
        let low = random.pick(&[1, 1, 1, 10_000_000 - span]);
        let high = low + span;
        let mut intervals = Vec::new();
        for left in random.ints(count, low..=high) {
            let longest = random.pick(&[2, 5, span]);
            intervals.push([left, high.min(left + random.int(0..=longest))]);
        }
        let asked = random.count(grown(1..=8, size.max(20)));
        format!("intervals = {intervals:?}, queries = {:?}", random.ints(asked, low..=high))
    }
}
