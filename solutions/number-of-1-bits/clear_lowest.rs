// n & (n - 1) is n without its lowest 1. Count how often that can be done.
impl Solution {
    pub fn hamming_weight(n: i32) -> i32 {
        let (mut bits, mut count) = (n, 0);
        while bits != 0 {
            bits &= bits.wrapping_sub(1);
            count += 1;
        }
        count
    }
}
