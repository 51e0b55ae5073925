// The matrix is square. Its cells mostly differ, so that one in the wrong place shows.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let side = random.count(grown(1..=7, size.clamp(30, 310)));
        let values = random.pick(&[-1..=1, -30..=30, 0..=99, -1000..=1000]);
        let matrix: Vec<_> = (0..side).map(|_| random.ints(side, values.clone())).collect();
        format!("matrix = {matrix:?}")
    }
}
