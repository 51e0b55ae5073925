// Random meetings nearly always clash. So lay them out one after another, and often let one
// run over, which may or may not reach the next.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let (mut intervals, mut time) = (Vec::new(), 0);
        for _ in 0..random.count(grown(1..=10, size.max(25))) {
            let start = time + random.pick(&[0, 0, 0, 1, 2]);
            time = start + random.int(1..=4);
            intervals.push([start, time]);
        }
        if !random.one_in(5) {
            let at = random.below(intervals.len());
            intervals[at][1] = time.min(intervals[at][1] + random.pick(&[1, 1, 2, 3, 9]));
        }
        let shift = random.pick(&[0, 0, 0, 1_000_000 - time]);
        intervals.iter_mut().flatten().for_each(|point| *point += shift);
        random.arrange(&mut intervals);
        format!("intervals = {intervals:?}")
    }
}
