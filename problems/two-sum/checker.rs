impl Solution {
    pub fn check(nums: Vec<i32>, target: i32, answer: Vec<i32>, _expected: Vec<i32>) -> String {
        let [first, second] = answer[..] else {
            return format!("it must hold 2 indices, and holds {}", answer.len());
        };
        if let Some(index) = answer.iter().find(|&&index| index as usize >= nums.len()) {
            return format!("{index} is no index of `nums`");
        }
        if first == second {
            return format!("index {first} is used twice");
        }
        match i64::from(nums[first as usize]) + i64::from(nums[second as usize]) {
            sum if sum == i64::from(target) => String::new(),
            sum => format!("nums[{first}] + nums[{second}] is {sum}, not {target}"),
        }
    }
}
