impl Solution {
    pub fn check(n: i32, answer: Vec<i32>, _expected: Vec<i32>) -> String {
        if answer.len() != n as usize + 1 {
            return format!(
                "it needs a count for each number from 0 to {n}: {}, not {}",
                n + 1,
                answer.len()
            );
        }
        match (0..=n).zip(answer).find(|&(number, ones)| number.count_ones() as i32 != ones) {
            Some((number, ones)) => {
                format!("{number} is {number:b} in binary, so its count is not {ones}")
            }
            None => String::new(),
        }
    }
}
