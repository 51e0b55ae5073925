// The first pass writes the product of all that is before each index. The
// second multiplies it by the product of all that is after.
impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let mut products = Vec::with_capacity(nums.len());
        let mut before = 1;
        for value in &nums {
            products.push(before);
            before *= value;
        }

        let mut after = 1;
        for (product, value) in products.iter_mut().zip(&nums).rev() {
            *product *= after;
            after *= value;
        }
        products
    }
}
