// A place is reached if whole words spell the string up to it. From each such
// place, every piece that is a word reaches another.
use std::collections::HashSet;

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let longest = word_dict.iter().map(String::len).max().unwrap_or(0);
        let words = word_dict.iter().map(String::as_bytes);
        let words: HashSet<_> = words.collect();
        let mut is_reached = vec![false; s.len() + 1];
        is_reached[0] = true;
        for start in 0..s.len() {
            if !is_reached[start] {
                continue;
            }
            let rest = &s.as_bytes()[start..];
            for length in 1..=longest.min(rest.len()) {
                is_reached[start + length] |= words.contains(&rest[..length]);
            }
        }
        is_reached[s.len()]
    }
}
