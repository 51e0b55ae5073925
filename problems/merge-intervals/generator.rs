// Mostly short intervals on a short line, so that some touch and some just miss. Now and then
// a long one holds or joins others.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(1..=10, size.max(20)));
        let span = count as i32 * random.int(2..=5);
        let low = random.pick(&[0, 0, 0, 10_000 - span]);
        let mut intervals = Vec::new();
        for _ in 0..count {
            let (start, longest) = (random.int(0..=span), random.pick(&[1, 2, 3, 3, 12]));
            intervals.push([low + start, low + span.min(start + random.int(0..=longest))]);
        }
        random.arrange(&mut intervals);
        format!("intervals = {intervals:?}")
    }
}
