// A jump may fall short, so every index up to the farthest one is in reach.
// The walk is stuck only if it gets ahead of that.
impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut reach = 0;
        for (at, &jump) in nums.iter().enumerate() {
            if at > reach {
                return false;
            }
            reach = reach.max(at + jump as usize);
        }
        true
    }
}
