impl Solution {
    pub fn check(s: String, answer: String, expected: String) -> String {
        let (length, longest) = (answer.chars().count(), expected.chars().count());
        if !s.contains(&answer) {
            "the answer is not a substring of s".into()
        } else if !answer.chars().eq(answer.chars().rev()) {
            "the answer is not a palindrome".into()
        } else if length < longest {
            format!("the answer has length {length}, but s has a palindrome of length {longest}")
        } else {
            String::new()
        }
    }
}
