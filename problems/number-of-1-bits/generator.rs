// Numbers of every width, with few ones, about half, or nearly all.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let [a, b, c] = [(); 3].map(|()| random.int(0..=i32::MAX));
        let bits = random.pick(&[a, a, a & b & c, a | b | c, 0, i32::MAX]);
        let width = random.count(grown(1..=31, size.max(25)));
        format!("n = {}", (bits | (1 << 30)) >> (31 - width))
    }
}
