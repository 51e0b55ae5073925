// Keep every string that the digits so far can spell. Each new digit replaces
// each of them with three or four longer ones.
const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        if digits.is_empty() {
            return Vec::new();
        }
        let mut words = vec![String::new()];
        for digit in digits.bytes() {
            let key = KEYS[usize::from(digit - b'2')];
            words = words
                .iter()
                .flat_map(|word| key.chars().map(move |c| format!("{word}{c}")))
                .collect();
        }
        words
    }
}
