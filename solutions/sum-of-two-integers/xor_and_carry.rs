// a ^ b is the sum without its carries, and (a & b) << 1 is the carries. Add
// those two in the same way, until nothing is carried.
impl Solution {
    pub fn get_sum(a: i32, b: i32) -> i32 {
        let (mut sum, mut carries) = (a, b);
        while carries != 0 {
            (sum, carries) = (sum ^ carries, (sum & carries) << 1);
        }
        sum
    }
}
