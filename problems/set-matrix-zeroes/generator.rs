// Many zeros would clear everything, so there are seldom more than three. The other cells are
// often values that a solution might use as a mark.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let rows = random.count(grown(1..=6, size.max(30)));
        let columns = random.count(grown(1..=6, size.max(30)));
        let mut matrix: Vec<_> = (0..rows).map(|_| random.ints(columns, 1..=9)).collect();
        if random.one_in(3) {
            for cell in matrix.iter_mut().flatten() {
                let round = 10_i32.pow(random.int(1..=9) as u32) + random.pick(&[0, 0, -1, 1, 7]);
                let extreme = random.pick(&[i32::MIN, i32::MIN + 1, i32::MAX - 1, i32::MAX]);
                *cell = random.pick(&[-1, 1, -2, 65_536, extreme, extreme, round, -round]);
            }
        }
        for _ in 0..random.pick(&[0, 1, 1, 1, 2, 2, 3, 5, rows * columns]) {
            matrix[random.below(rows)][random.below(columns)] = 0;
        }
        format!("matrix = {matrix:?}")
    }
}
