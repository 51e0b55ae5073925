// The numbers of brackets that could be open form an unbroken range, so its
// two ends are enough. A count below 0 is a dead choice, and is dropped.
impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        let (mut fewest, mut most) = (0, 0);
        for symbol in s.chars() {
            fewest += if symbol == '(' { 1 } else { -1 };
            most += if symbol == ')' { -1 } else { 1 };
            if most < 0 {
                return false;
            }
            fewest = fewest.max(0);
        }
        fewest == 0
    }
}
