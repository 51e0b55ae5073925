// The indices that need the same number of jumps form a stretch. To go past
// its end takes one more jump, which gets as far as any of them can reach.
impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut jumps, mut end, mut farthest) = (0, 0, 0);
        for (at, &length) in nums[..nums.len() - 1].iter().enumerate() {
            farthest = farthest.max(at + length as usize);
            if at == end {
                jumps += 1;
                end = farthest;
            }
        }
        jumps
    }
}
