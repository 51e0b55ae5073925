// Each element of the answer fits in 32 bits.
impl Solution {
    pub fn is_valid(nums: Vec<i32>) -> bool {
        let zeros = nums.iter().filter(|&&value| value == 0).count();
        let mut others = nums.iter().filter(|&&value| value != 0);
        let product = others.try_fold(1_i64, |product, &value| product.checked_mul(value.into()));
        let fits = |product: i64| i32::try_from(product).is_ok();
        match (zeros, product) {
            (0, Some(product)) => nums.iter().all(|&value| fits(product / i64::from(value))),
            (1, Some(product)) => fits(product),
            _ => zeros > 1,
        }
    }
}
