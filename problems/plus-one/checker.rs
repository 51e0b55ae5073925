impl Solution {
    pub fn check(_digits: Vec<i32>, answer: Vec<i32>, expected: Vec<i32>) -> String {
        match answer.iter().find(|digit| !(0..=9).contains(*digit)) {
            Some(value) => format!("{value} is not one digit"),
            // An answer that lacks its last carry starts with 0 too, and that 0 is right.
            None if answer.len() > expected.len() && answer[0] == 0 => {
                "it has a leading zero".into()
            }
            None if answer.len() != expected.len() => format!(
                "it needs an item for each digit of the sum: {}, not {}",
                expected.len(),
                answer.len()
            ),
            None => String::new(),
        }
    }
}
