impl Solution {
    pub fn check(nums: Vec<i32>, answer: i32, _expected: i32) -> String {
        match nums.iter().position(|&value| value < answer) {
            _ if !nums.contains(&answer) => format!("{answer} is not in `nums`"),
            Some(at) => format!("nums[{at}] is {}, which is less than {answer}", nums[at]),
            None => String::new(),
        }
    }
}
