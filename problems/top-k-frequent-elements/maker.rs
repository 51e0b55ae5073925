// The values are dealt in rounds. Those that the last, short round reaches are
// the answer.
use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "close counts" {
            return String::new();
        }
        let different = size * 10 / 29;
        let mut random = Random::new(1);
        let values = random.distinct(different as usize, -10_000..=10_000);
        let mut nums: Vec<_> = values.iter().cycle().take(size as usize).collect();
        random.shuffle(&mut nums);
        format!("nums = {nums:?}, k = {}", size % different)
    }
}
