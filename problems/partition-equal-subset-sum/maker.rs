impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let nums = match kind.as_str() {
            // Even numbers cannot make half of their total if that is odd, so no search ends early.
            "odd half" => {
                let mut nums: Vec<i32> = (0..size).map(|at| 2 + at * 37 % 50 * 2).collect();
                if nums.iter().sum::<i32>() % 4 == 0 {
                    nums[0] += 2;
                }
                nums
            }
            // Half of the total is 1 more than a multiple of 3, and the numbers share no factor.
            "all but one equal" => (0..size).map(|at| if at == 0 { 5 } else { 99 }).collect(),
            // An odd number of large ones, which the few small ones cannot make up for.
            "few small" => {
                let large = std::iter::repeat_n(97, ((size - 9) | 1) as usize);
                large.chain([1, 2, 3, 4, 5, 6, 7, 9]).collect()
            }
            // Each sum is a multiple of 7 or 2 more, and half of the total is 1 more.
            "nearly a factor" => {
                let multiples = (2..size).map(|at| 7 + at / 2 % 12 * 7);
                multiples.chain([2]).collect()
            }
            _ => return String::new(),
        };
        format!("nums = {nums:?}")
    }
}
