// Each opening bracket is owed its partner, and the latest is paid first.
impl Solution {
    pub fn is_valid(s: String) -> bool {
        let mut owed = Vec::new();
        for bracket in s.chars() {
            match bracket {
                '(' => owed.push(')'),
                '[' => owed.push(']'),
                '{' => owed.push('}'),
                _ if owed.pop() == Some(bracket) => {}
                _ => return false,
            }
        }
        owed.is_empty()
    }
}
