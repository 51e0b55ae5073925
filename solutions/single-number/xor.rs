// x ^ x is 0, and the order does not matter. So in the XOR of all the numbers
// the pairs cancel, and the single value is left.
impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        nums.iter().fold(0, |single, num| single ^ num)
    }
}
