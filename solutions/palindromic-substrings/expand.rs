// Each palindrome has one centre: a letter, or the gap after one. Moving out
// from a centre, every matching pair is one more palindrome.
impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let text = s.as_bytes();
        let mut count = 0;
        for centre in 0..text.len() {
            for right in [centre, centre + 1] {
                let pairs = text[..=centre].iter().rev().zip(&text[right..]);
                count += pairs.take_while(|(a, b)| a == b).count();
            }
        }
        count as i32
    }
}
