// The first pass writes the product of all that is before each index. The
// second multiplies it by the product of all that is after.
impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut products = Vec::with_capacity(nums.len());
        // A running product may overflow, but what wraps is still right if it fits.
        let mut before = 1_i32;
        for value in &nums {
            products.push(before);
            before = before.wrapping_mul(*value);
        }

        let mut after = 1_i32;
        for (product, value) in products.iter_mut().zip(&nums).rev() {
            *product = product.wrapping_mul(after);
            after = after.wrapping_mul(*value);
        }
        products
    }
}
