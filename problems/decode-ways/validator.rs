impl Solution {
    pub fn is_valid(s: String) -> bool {
        let (mut two_back, mut one_back, mut previous) = (0_u32, 1_u32, b'0');
        for digit in s.bytes() {
            let alone = if digit == b'0' { 0 } else { one_back };
            let is_pair = matches!((previous, digit), (b'1', _) | (b'2', b'0'..=b'6'));
            let ways = alone.saturating_add(if is_pair { two_back } else { 0 });
            (two_back, one_back, previous) = (one_back, ways, digit);
        }
        i32::try_from(one_back).is_ok()
    }
}
