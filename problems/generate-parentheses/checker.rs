impl Solution {
    pub fn check(n: i32, answer: Vec<String>, _expected: Vec<String>) -> String {
        let broken = |text: &String| Some(format!("{text:?} {}", fault(n, text)?));
        answer.iter().find_map(broken).unwrap_or_default()
    }
}

fn fault(n: i32, text: &str) -> Option<String> {
    let mut open = 0;
    for (at, letter) in text.chars().enumerate() {
        match letter {
            '(' => open += 1,
            ')' if open > 0 => open -= 1,
            ')' => return Some(format!("has a ')' at index {at} with nothing to close")),
            _ => return Some(format!("holds {letter:?}, which is no parenthesis")),
        }
    }
    if open > 0 {
        return Some(format!("leaves {open} '(' open"));
    }
    (text.len() != 2 * n as usize).then(|| format!("has length {}, not {}", text.len(), 2 * n))
}
