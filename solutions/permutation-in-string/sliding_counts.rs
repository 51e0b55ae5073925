// A window matches if its letter counts are those of s1. Each step lets one
// letter in and one out, so the counts are carried along.
impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let slot = |letter: u8| (letter - b'a') as usize;
        let (mut wanted, mut window) = ([0; 26], [0; 26]);
        for letter in s1.bytes() {
            wanted[slot(letter)] += 1;
        }

        let text = s2.as_bytes();
        for (right, &letter) in text.iter().enumerate() {
            window[slot(letter)] += 1;
            if right >= s1.len() {
                window[slot(text[right - s1.len()])] -= 1;
            }
            if window == wanted {
                return true;
            }
        }
        false
    }
}
