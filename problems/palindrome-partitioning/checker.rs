impl Solution {
    pub fn check(s: String, answer: Vec<Vec<String>>, _expected: Vec<Vec<String>>) -> String {
        let broken = |partition: &Vec<String>| {
            let fault = fault(&s, partition)?;
            Some(format!("{partition:?}").replace(", ", ",") + " " + &fault)
        };
        answer.iter().find_map(broken).unwrap_or_default()
    }
}

fn fault(s: &str, partition: &[String]) -> Option<String> {
    if partition.iter().any(String::is_empty) {
        return Some("has an empty piece".into());
    }
    if let Some(piece) = partition.iter().find(|piece| !piece.chars().eq(piece.chars().rev())) {
        return Some(format!("has the piece {piece:?}, which is no palindrome"));
    }
    let joined = partition.concat();
    (joined != s).then(|| format!("spells {joined:?}, not {s:?}"))
}
