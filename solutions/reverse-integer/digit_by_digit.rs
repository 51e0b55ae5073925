// Move the last digit of x to the end of the result, and test before each
// multiplication. A tenth digit is the first of x, so 1 or 2, and cannot be
// what takes the result over the limit.
impl Solution {
    pub fn reverse(x: i32) -> i32 {
        let (mut rest, mut mirrored) = (x, 0_i32);
        while rest != 0 {
            let Some(shifted) = mirrored.checked_mul(10) else {
                // Another digit would not fit.
                return 0;
            };
            mirrored = shifted + rest % 10; // the digit has the sign of x
            rest /= 10;
        }
        mirrored
    }
}
