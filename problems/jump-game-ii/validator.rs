impl Solution {
    pub fn is_valid(nums: Vec<i32>) -> bool {
        let mut reach = 0;
        nums.iter().enumerate().all(|(at, &jump)| {
            let is_reached = at <= reach;
            reach = reach.max(at + jump as usize);
            is_reached
        })
    }
}
