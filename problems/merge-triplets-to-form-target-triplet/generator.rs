// Every number is at the target's, a little below it, or now and then just above it.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let target: Vec<i32> = (0..3).map(|_| random.pick(&[1, 2, 3, 3, 4, 5, 9, 1000])).collect();
        let triplets: Vec<Vec<i32>> = (0..random.count(grown(1..=8, size.max(20))))
            .map(|_| {
                let near = |want: &i32| want + random.pick(&[-2, -1, -1, 0, 0, 0, 1]);
                target.iter().map(near).map(|number| number.clamp(1, 1000)).collect()
            })
            .collect();
        format!("triplets = {triplets:?}, target = {target:?}")
    }
}
