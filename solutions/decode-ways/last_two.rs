// A split ends in one digit from 1 to 9, or in two from 10 to 26. So its count
// comes from the counts one and two digits back.
impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        // The empty prefix has one split.
        let (mut two_back, mut one_back, mut previous) = (0, 1_i32, b'0');
        for digit in s.bytes() {
            let mut ways = if digit == b'0' { 0 } else { one_back };
            if matches!((previous, digit), (b'1', _) | (b'2', b'0'..=b'6')) {
                // A count may outgrow the answer, if a later 0 discards it.
                ways = ways.saturating_add(two_back);
            }
            (two_back, one_back, previous) = (one_back, ways, digit);
        }
        one_back
    }
}
