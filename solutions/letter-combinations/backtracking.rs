// Try each letter of one key, and spell the remaining keys after it. One
// buffer serves the whole search, and is copied only when it is full.
const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut words = Vec::new();
        if !digits.is_empty() {
            spell(digits.as_bytes(), &mut String::new(), &mut words);
        }
        words
    }
}

fn spell(digits: &[u8], word: &mut String, words: &mut Vec<String>) {
    let Some((digit, rest)) = digits.split_first() else {
        words.push(word.clone());
        return;
    };
    for letter in KEYS[usize::from(digit - b'2')].chars() {
        word.push(letter);
        spell(rest, word, words);
        word.pop();
    }
}
