// Without its last bit, a number is its half, which is already counted. So its
// count is that one, plus the last bit.
impl Solution {
    pub fn count_bits(n: i32) -> Vec<i32> {
        let mut counts = vec![0; n as usize + 1];
        for number in 1..counts.len() {
            counts[number] = counts[number >> 1] + (number & 1) as i32;
        }
        counts
    }
}
