// A window costs its length less the count of its commonest letter. Only a new
// highest count can afford a longer one, so until then the window just slides.
impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let letters = s.as_bytes();
        let slot = |at: usize| (letters[at] - b'A') as usize;
        let mut counts = [0; 26];
        let (mut left, mut highest) = (0, 0);
        for right in 0..letters.len() {
            counts[slot(right)] += 1;
            highest = highest.max(counts[slot(right)]);
            if right - left + 1 > highest + k as usize {
                counts[slot(left)] -= 1;
                left += 1;
            }
        }
        (letters.len() - left) as i32
    }
}
