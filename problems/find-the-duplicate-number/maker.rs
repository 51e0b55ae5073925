// The links lead from index 0 through every other, and then back to the middle of that path.
// The repeated value is large and fills the last two places, so a search finds it late.
use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "one path" {
            return String::new();
        }
        let n = size as usize;
        let mut others: Vec<usize> = (1..n - 2).collect();
        Random::new(1).shuffle(&mut others);
        let (early, late) = others.split_at(n / 2);
        let path = [&[0], early, &[n - 1, n - 2], late, &[n, n - 2]].concat();
        let mut nums = vec![0; n + 1];
        for link in path.windows(2) {
            nums[link[0]] = link[1];
        }
        format!("nums = {nums:?}")
    }
}
