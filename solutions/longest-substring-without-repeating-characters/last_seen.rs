// The window never holds a repeat. When one arrives, the left edge jumps past
// the earlier copy.
impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut last_seen = [None; 256];
        let (mut left, mut longest) = (0, 0);
        for (right, byte) in s.bytes().enumerate() {
            if let Some(earlier) = last_seen[byte as usize].replace(right) {
                // A copy before the window must not pull the edge back.
                left = left.max(earlier + 1);
            }
            longest = longest.max(right - left + 1);
        }
        longest as i32
    }
}
