// The best stretch that ends at a number extends the best one before it,
// unless that has a negative sum and is better dropped.
impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let (mut best, mut ending_here) = (nums[0], 0);
        for number in nums {
            ending_here = ending_here.max(0) + number;
            best = best.max(ending_here);
        }
        best
    }
}
