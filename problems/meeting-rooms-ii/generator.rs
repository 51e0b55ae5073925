// Few different times, so that starts often fall on ends. The day runs from crowded to quiet.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(1..=12, size.max(20)));
        let day = 3 + random.int(0..=3 * count as i32);
        let (opening, longest) = (random.pick(&[0, 0, 0, 1_000_000 - day]), random.int(2..=day));
        let mut intervals = Vec::new();
        for start in random.ints(count, 0..=day - 1) {
            intervals.push([opening + start, opening + day.min(start + random.int(1..=longest))]);
        }
        random.arrange(&mut intervals);
        format!("intervals = {intervals:?}")
    }
}
