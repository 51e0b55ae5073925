// The indices and the length make up all of 0 to n. XOR them with the values,
// and every number comes twice and cancels, but for the missing one.
impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        let mut missing = nums.len() as i32;
        for (index, num) in nums.into_iter().enumerate() {
            missing ^= index as i32 ^ num;
        }
        missing
    }
}
