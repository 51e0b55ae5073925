impl Solution {
    pub fn check(s: String, answer: Vec<String>, _expected: Vec<String>) -> String {
        let broken = |address: &String| Some(format!("{address:?} {}", fault(&s, address)?));
        answer.iter().find_map(broken).unwrap_or_default()
    }
}

fn fault(s: &str, address: &str) -> Option<String> {
    let parts: Vec<&str> = address.split('.').collect();
    if parts.contains(&"") {
        return Some("has an empty part".into());
    }
    if parts.len() != 4 {
        return Some(format!("must have 4 parts, and has {}", parts.len()));
    }
    if parts.concat() != s {
        return Some(format!("has the digits {}, not {s}", parts.concat()));
    }
    parts.iter().find_map(|part| match part.len() > 1 && part.starts_with('0') {
        true => Some(format!("has the part {part}, with a leading zero")),
        false => {
            part.parse::<u8>().is_err().then(|| format!("has the part {part}, which is over 255"))
        }
    })
}
