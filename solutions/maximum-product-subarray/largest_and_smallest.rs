// A negative number turns the smallest product into the largest. So carry
// both, for the subarrays that end at the current number.
impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let mut best = nums[0];
        let (mut largest, mut smallest) = (1, 1);
        for num in nums {
            let (from_largest, from_smallest) = (num * largest, num * smallest);
            largest = num.max(from_largest).max(from_smallest);
            smallest = num.min(from_largest).min(from_smallest);
            best = best.max(largest);
        }
        best
    }
}
