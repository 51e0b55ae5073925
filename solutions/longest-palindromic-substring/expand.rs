// Every palindrome grows from its centre, which is a character or the gap
// after one. Grow each as far as it goes, and keep the longest.
impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let text = s.as_bytes();
        let mut longest = 0..0;
        for centre in 0..text.len() {
            // The palindrome is `start..end`: at first one byte, or none.
            for mut start in [centre, centre + 1] {
                let mut end = centre + 1;
                while start > 0 && text.get(end) == Some(&text[start - 1]) {
                    start -= 1;
                    end += 1;
                }
                if end - start > longest.len() {
                    longest = start..end;
                }
            }
        }
        String::from_utf8_lossy(&text[longest]).into_owned()
    }
}
