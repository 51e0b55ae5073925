// Most grids have too many paths. So draw the short side, and then a long side that it allows.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let short = random.count(grown(1..=17, size));
        let (mut longest, mut paths) = (1, 1_u64);
        while longest < 100 {
            paths = paths * (short - 1 + longest) as u64 / longest as u64;
            if paths > 2_000_000_000 {
                break;
            }
            longest += 1;
        }
        let long = random.count(grown(short..=longest, size));
        let (m, n) = random.pick(&[(short, long), (long, short)]);
        format!("m = {m}, n = {n}")
    }
}
