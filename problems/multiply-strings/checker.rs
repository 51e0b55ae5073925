impl Solution {
    pub fn check(_num1: String, _num2: String, answer: String, expected: String) -> String {
        match answer.chars().find(|letter| !letter.is_ascii_digit()) {
            Some(letter) => format!("it holds {letter:?}, which is no digit"),
            None if answer.is_empty() => "it has no digits".into(),
            None if answer.len() > expected.len() && answer.starts_with('0') => {
                "it has a leading zero".into()
            }
            None => String::new(),
        }
    }
}
