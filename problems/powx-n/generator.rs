// Most pairs give an answer that is out of range, or too near 0 to tell from a wrong one. So
// choose n, and then try bases ever nearer to 1 until the power is of a useful size.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let reach = 1 << random.count(grown(1..=11, size.max(20)));
        let n = random.int(-reach..=reach);
        // Both are in ten-thousandths.
        let (mut spread, mut base) = (9_000, 10_000);
        while spread > 0 {
            let tried = match random.below(8) {
                0 => random.int(1..=10) * 10_000,
                1 => random.int(1..=999_999),
                _ => 10_000 + random.int(-spread..=spread),
            };
            let factor = f64::from(tried) / 1e4;
            let power: f64 = (0..n.abs()).map(|_| factor).product();
            if (0.001..=5000.0).contains(&power) {
                base = tried;
                break;
            }
            spread /= 2;
        }
        if n > 0 && random.one_in(30) {
            base = 0;
        }
        format!("x = {:?}, n = {n}", f64::from(base * random.pick(&[1, -1])) / 1e4)
    }
}
