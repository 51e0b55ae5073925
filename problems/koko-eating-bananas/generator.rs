// `h` is what some speed takes, give or take an hour. Huge piles come with a huge `h`, so the
// hours overflow while the answer stays small enough to reach by counting.
use kata::{grown, Random};

const MOST: i32 = 1_000_000_000;

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(1..=10, size.max(20)));
        let (least, most) =
            random.pick(&[(1, 4), (1, 15), (1, 60), (20, 200), (MOST / 4 * 3, MOST)]);
        let piles = random.ints(count, least..=most);
        let speed = random.int(1..=if most == MOST { 8 } else { most });
        let hours: i64 = piles.iter().map(|pile| i64::from((pile - 1) / speed + 1)).sum();
        let h = (hours + random.pick(&[-1, 0, 0, 1, 5])).clamp(count as i64, MOST.into());
        format!("piles = {piles:?}, h = {h}")
    }
}
