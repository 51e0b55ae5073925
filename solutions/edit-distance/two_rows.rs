// A row holds the distances from one prefix of word1 to every prefix of word2.
// The diagonal is a replacement, the cell above a deletion, and the cell on
// the left an insertion.
impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let mut above: Vec<i32> = (0..=word2.len() as i32).collect();
        let mut row = above.clone();
        for letter in word1.bytes() {
            row[0] = above[0] + 1;
            for (at, other) in word2.bytes().enumerate() {
                row[at + 1] = if letter == other {
                    above[at]
                } else {
                    1 + above[at].min(above[at + 1]).min(row[at])
                };
            }
            std::mem::swap(&mut above, &mut row);
        }
        above[word2.len()]
    }
}
