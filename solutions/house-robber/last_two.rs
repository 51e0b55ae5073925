// Skip a house and keep the best up to one back, or rob it and add its cash to
// the best up to two back.
impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let (mut two_back, mut one_back) = (0, 0);
        for cash in nums {
            (two_back, one_back) = (one_back, one_back.max(two_back + cash));
        }
        one_back
    }
}
