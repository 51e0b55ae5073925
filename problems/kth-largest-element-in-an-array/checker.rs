impl Solution {
    pub fn check(nums: Vec<i32>, k: i32, answer: i32, _expected: i32) -> String {
        let beyond = nums.iter().filter(|&&value| value > answer).count() as i32;
        let (first, last) =
            (beyond + 1, beyond + nums.iter().filter(|&&value| value == answer).count() as i32);
        match last - beyond {
            0 => format!("{answer} is not in `nums`"),
            _ if (first..=last).contains(&k) => String::new(),
            1 => format!("from the largest down, {answer} is number {first}, and k is {k}"),
            _ => format!(
                "from the largest down, {answer} is numbers {first} to {last}, and k is {k}"
            ),
        }
    }
}
