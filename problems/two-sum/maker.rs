// Multiples of 4, and then two odd values. Only those two can make a target
// that is 2 more than a multiple of 4.
use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "last pair" {
            return String::new();
        }
        let quarters = Random::new(1).distinct(size as usize - 2, -200_000_000..=200_000_000);
        let mut nums: Vec<i32> = quarters.iter().map(|quarter| 4 * quarter).collect();
        nums.extend([4001, 1205]);
        format!("nums = {nums:?}, target = 5206")
    }
}
