// In a shuffled grid a corner often decides, and the best route hardly ever turns back. So
// mostly give the lowest heights to the corners, or to a winding channel.
use kata::{grown, Random};

type Cell = (usize, usize);

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let least = if random.one_in(12) { 1 } else { 3 };
        let side = random.count(grown(least..=6, size.max(2 * size.min(50))));
        let mut low = Vec::new();
        match random.below(4) {
            0 => {}
            1 => low = vec![(0, 0), (side - 1, side - 1)],
            _ => {
                low =
                    (0..40).map(|_| channel(side, &mut random)).max_by_key(Vec::len).unwrap_or(low)
            }
        }
        let mut cells: Vec<Cell> = (0..side * side).map(|at| (at / side, at % side)).collect();
        random.shuffle(&mut cells);
        cells.sort_by_key(|cell| !low.contains(cell));
        let mut grid = vec![vec![0; side]; side];
        for (height, (row, col)) in cells.into_iter().enumerate() {
            grid[row][col] = height;
        }
        format!("grid = {grid:?}")
    }
}

// A walk to the goal that never runs beside itself, or nothing if it gets stuck.
fn channel(side: usize, random: &mut Random) -> Vec<Cell> {
    let (mut path, mut here) = (Vec::new(), (0usize, 0usize));
    while here != (side - 1, side - 1) {
        let (r, c) = here;
        let mut steps = [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)];
        random.shuffle(&mut steps);
        let is_clear = |&(r, c): &Cell| {
            r < side
                && c < side
                && path.iter().all(|old: &Cell| old.0.abs_diff(r) + old.1.abs_diff(c) > 1)
        };
        let Some(next) = steps.into_iter().find(is_clear) else { return Vec::new() };
        path.push(here);
        here = next;
    }
    path.push(here);
    path
}
