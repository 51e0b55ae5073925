// Few gates leave room for long ways round, and enough walls cut some rooms off.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let sides = grown(1..=6, size.max(30));
        let (rows, cols) = (random.count(sides.clone()), random.count(sides));
        let walls = random.pick(&[0, 1, 2, 3, 3, 5]);
        let mut cell = || if random.below(10) < walls { -1 } else { i32::MAX };
        let mut rooms: Vec<Vec<i32>> =
            (0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect();
        for _ in 0..random.pick(&[0, 1, 1, 1, 2, 2, 2, 3, 3, 7]) {
            rooms[random.below(rows)][random.below(cols)] = 0;
        }
        format!("rooms = {rooms:?}")
    }
}
