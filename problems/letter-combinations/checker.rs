impl Solution {
    pub fn check(digits: String, answer: Vec<String>, _expected: Vec<String>) -> String {
        let broken = |text: &String| Some(format!("{text:?} {}", fault(&digits, text)?));
        answer.iter().find_map(broken).unwrap_or_default()
    }
}

fn fault(digits: &str, text: &str) -> Option<String> {
    const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
    let length = text.chars().count();
    if length != digits.len() {
        return Some(format!("has length {length}, and `digits` has length {}", digits.len()));
    }
    let mut pressed = digits.bytes().map(|digit| digit - b'0').zip(text.chars());
    let (key, letter) = pressed.find(|&(key, letter)| !KEYS[key as usize - 2].contains(letter))?;
    Some(format!("has {letter:?} for the key {key}, which does not carry it"))
}
