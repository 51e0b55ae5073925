// The first house or the last is left alone, and without it the ring is a
// straight row. So solve both rows, and take the better.
impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        if nums.len() == 1 {
            return nums[0];
        }
        Self::rob_row(&nums[..nums.len() - 1]).max(Self::rob_row(&nums[1..]))
    }

    fn rob_row(row: &[i32]) -> i32 {
        let (mut two_back, mut one_back) = (0, 0);
        for cash in row {
            (two_back, one_back) = (one_back, one_back.max(two_back + cash));
        }
        one_back
    }
}
