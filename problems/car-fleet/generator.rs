// A short road and low speeds make cars meet exactly at the target. On the longest road, cars
// of nearly one speed have times that differ only slightly.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let cars = random.count(grown(1..=10, size.max(20)));
        let road = cars as i32 + random.int(0..=12);
        let (target, places, speeds) = match random.below(8) {
            0 => (1_000_000, 0..=999_999, 1..=1_000_000),
            1 => (1_000_000, 0..=road - 1, 999_990..=1_000_000),
            2 => (1_000_000, 1_000_000 - road..=999_999, 1..=9),
            _ => (road, 0..=road - 1, 1..=random.int(2..=8)),
        };
        let (position, speed) = (random.distinct(cars, places), random.ints(cars, speeds));
        format!("target = {target}, position = {position:?}, speed = {speed:?}")
    }
}
