impl Solution {
    pub fn check(nums: Vec<i32>, target: i32, answer: i32, _expected: i32) -> String {
        match nums.get(answer as usize) {
            Some(&found) if found == target => String::new(),
            Some(found) => format!("nums[{answer}] is {found}, not {target}"),
            None if answer != -1 => format!("{answer} is no index of `nums`"),
            None if nums.contains(&target) => {
                format!("-1 says that {target} is not in `nums`, and it is")
            }
            None => String::new(),
        }
    }
}
