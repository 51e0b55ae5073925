impl Solution {
    pub fn is_valid(nums: Vec<i32>) -> bool {
        // Every product that ends at a number lies between these two.
        let (mut smallest, mut largest) = (1_i32, 1_i32);
        for num in nums {
            let (Some(a), Some(b)) = (smallest.checked_mul(num), largest.checked_mul(num)) else {
                return false;
            };
            (smallest, largest) = (num.min(a).min(b), num.max(a).max(b));
        }
        true
    }
}
