// The k-th string is k written as a number whose places have base 3 or 4, one
// place for each key. So count up, and decode each number.
const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        if digits.is_empty() {
            return Vec::new();
        }
        let letters = |digit| KEYS[usize::from(digit - b'2')].as_bytes();
        let keys: Vec<_> = digits.bytes().map(letters).collect();
        let total = keys.iter().map(|key| key.len()).product();
        (0..total).map(|k| decode(k, total, &keys)).collect()
    }
}

fn decode(k: usize, total: usize, keys: &[&[u8]]) -> String {
    let mut word = String::with_capacity(keys.len());
    // How many strings in a row have the same letter in the current place.
    let mut run = total;
    for key in keys {
        run /= key.len();
        word.push(char::from(key[k / run % key.len()]));
    }
    word
}
