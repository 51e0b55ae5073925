use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        match kind.as_str() {
            // No zero cuts a search short, and at most 24 twos keep every product within an int.
            "mostly ones" => {
                let mut random = Random::new(size as u64);
                let mut nums: Vec<i32> = (0..size).map(|_| random.pick(&[1, -1])).collect();
                for _ in 0..24 {
                    let at = random.below(nums.len());
                    nums[at] *= 2;
                }
                format!("nums = {nums:?}")
            }
            _ => String::new(),
        }
    }
}
