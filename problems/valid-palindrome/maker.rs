// The second half is the first one backwards, in capitals.
use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let middle = match kind.as_str() {
            "palindrome" => "xX",
            "late mismatch" => "xY",
            _ => return String::new(),
        };
        let half =
            Random::new(1).word(size as usize / 2 - 1, "abcdefghijklmnopqrstuvwxyz0123456789 ,.");
        let back: String = half.to_uppercase().chars().rev().collect();
        format!("s = \"{half}{middle}{back}\"")
    }
}
