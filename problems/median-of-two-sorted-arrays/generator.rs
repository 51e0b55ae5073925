// Each array has a range of its own, so that they interleave, overlap in part, or lie apart.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let span = random.pick(&[2, 10, 40, 500_000]);
        let least = random.pick(&[-1_000_000, -span, -span, 0, 1_000_000 - 2 * span]);
        let mut arrays = [0, 1].map(|shortest| {
            let length = random.count(grown(shortest..=12, size));
            let start = least + random.pick(&[0, span / 2, span]);
            let mut nums = random.ints(length, start..=start + span);
            nums.sort();
            nums
        });
        random.shuffle(&mut arrays);
        format!("nums1 = {:?}, nums2 = {:?}", arrays[0], arrays[1])
    }
}
