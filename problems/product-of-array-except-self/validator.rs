// Every prefix, every suffix and every element of the answer fits in 32 bits.
impl Solution {
    pub fn is_valid(nums: Vec<i32>) -> bool {
        let mut before = vec![1_i32];
        for (at, &value) in nums.iter().enumerate() {
            let Some(product) = before[at].checked_mul(value) else { return false };
            before.push(product);
        }
        let after = nums.iter().enumerate().try_rfold(1_i32, |after, (at, &value)| {
            before[at].checked_mul(after)?;
            after.checked_mul(value)
        });
        after.is_some()
    }
}
