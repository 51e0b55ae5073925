// Short and long intervals on a short line, which lies across zero or at an end of the range.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(1..=11, size.max(20)));
        let span = 2 + count as i32 * random.int(1..=3);
        let low = random.pick(&[0, -span / 2, -span / 2, -50_000, 50_000 - span]);
        let mut intervals = Vec::new();
        for _ in 0..count {
            let (start, longest) = (random.int(0..=span - 1), random.pick(&[2, 3, 4, 12]));
            intervals.push([low + start, low + span.min(start + random.int(1..=longest))]);
        }
        random.arrange(&mut intervals);
        format!("intervals = {intervals:?}")
    }
}
