// Grow the window until no letter of t is missing, then shrink it until one is.
impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        // Below zero where the window has copies to spare.
        let mut needed = [0; 256];
        for letter in t.bytes() {
            needed[letter as usize] += 1;
        }

        let (mut missing, mut left, mut best) = (t.len(), 0, "");
        for (right, letter) in s.bytes().enumerate() {
            if needed[letter as usize] > 0 {
                missing -= 1;
            }
            needed[letter as usize] -= 1;
            while missing == 0 {
                if best.is_empty() || right - left + 1 < best.len() {
                    best = &s[left..=right];
                }
                let leaving = s.as_bytes()[left] as usize;
                needed[leaving] += 1;
                if needed[leaving] > 0 {
                    missing += 1;
                }
                left += 1;
            }
        }
        best.to_string()
    }
}
