// Two words are neighbours if they look the same with one letter hidden. Group
// them by those patterns, and search breadth first through the groups.
use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        let mut groups: HashMap<_, Vec<&str>> = HashMap::new();
        for word in &word_list {
            for pattern in patterns(word) {
                groups.entry(pattern).or_default().push(word);
            }
        }

        let mut seen = HashSet::from([begin_word.as_str()]);
        let mut queue = VecDeque::from([(begin_word.as_str(), 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word {
                return length;
            }
            for pattern in patterns(word) {
                // A group is needed only once.
                for other in groups.remove(&pattern).unwrap_or_default() {
                    if seen.insert(other) {
                        queue.push_back((other, length + 1));
                    }
                }
            }
        }
        0
    }
}

// A pattern is what stands before the hidden letter, and what stands after.
fn patterns(word: &str) -> impl Iterator<Item = (&str, &str)> {
    (0..word.len()).map(move |at| (&word[..at], &word[at + 1..]))
}
