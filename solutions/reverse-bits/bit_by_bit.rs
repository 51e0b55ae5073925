// Bits leave the low end of n and enter the low end of the result, so the
// first to leave ends up highest. All 32 must move, even the zeros in front.
impl Solution {
    pub fn reverse_bits(n: i32) -> i32 {
        let (mut rest, mut mirrored) = (n, 0);
        for _ in 0..32 {
            mirrored = (mirrored << 1) | (rest & 1);
            rest >>= 1;
        }
        mirrored
    }
}
