// Short intervals with small gaps, so that the new one often ends on, or just beside, an old end.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let (mut intervals, mut next) = (Vec::new(), random.int(0..=4));
        for _ in 0..random.count(grown(0..=8, size.max(25))) {
            let end = next + random.int(0..=3);
            intervals.push([next, end]);
            next = end + random.int(1..=4);
        }
        let (start, length) = (random.int(0..=next), random.pick(&[1, 4, 12, 60]));
        let end = random.int(start..=next.min(start + length));

        let shift = if random.one_in(6) { 100_000 - next } else { 0 };
        intervals.iter_mut().flatten().for_each(|point| *point += shift);
        format!("intervals = {intervals:?}, newInterval = {:?}", [start + shift, end + shift])
    }
}
