// The cells climb by small steps, with repeats inside a row. The target is a cell or next to one.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let rows = random.count(grown(1..=6, size.max(20)));
        let columns = random.count(grown(1..=6, size.max(20)));
        let mut cells = vec![0];
        for at in 1..rows * columns {
            let least_step = i32::from(at % columns == 0);
            cells.push(cells[at - 1] + random.int(least_step..=4));
        }
        let span = cells[cells.len() - 1];
        let shift = random.pick(&[-10_000, -span / 2, 0, 10_000 - span]);
        cells.iter_mut().for_each(|cell| *cell += shift);
        let target = (random.pick(&cells) + random.int(-1..=1)).clamp(-10_000, 10_000);
        let matrix: Vec<_> = cells.chunks(columns).collect();
        format!("matrix = {matrix:?}, target = {target}")
    }
}
