// A row holds the answers for one prefix of text1 and every prefix of text2.
// Equal last letters are paired; otherwise one of the two is dropped.
impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let mut above = vec![0; text2.len() + 1];
        let mut row = above.clone();
        for letter in text1.bytes() {
            for (at, other) in text2.bytes().enumerate() {
                if letter == other {
                    row[at + 1] = above[at] + 1;
                } else {
                    row[at + 1] = above[at + 1].max(row[at]);
                }
            }
            std::mem::swap(&mut above, &mut row);
        }
        above[text2.len()]
    }
}
