// A few small factors, scattered among 1 and -1.
use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "mostly ones" {
            return String::new();
        }
        let mut random = Random::new(1);
        let mut nums = vec![2, -3, 5, 7];
        nums.resize_with(size as usize, || random.pick(&[1, -1]));
        random.shuffle(&mut nums);
        format!("nums = {nums:?}")
    }
}
