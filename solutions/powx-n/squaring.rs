// Squaring the base halves the exponent. An odd exponent first moves one
// factor into the result.
impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let mut base = if n < 0 { 1.0 / x } else { x };
        let mut exponent = n.unsigned_abs(); // `abs` overflows on `i32::MIN`
        let mut result = 1.0;
        while exponent > 0 {
            if exponent % 2 == 1 {
                result *= base;
            }
            base *= base;
            exponent /= 2;
        }
        result
    }
}
