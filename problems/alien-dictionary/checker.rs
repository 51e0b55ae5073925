impl Solution {
    pub fn check(words: Vec<String>, answer: String, expected: String) -> String {
        match (expected.is_empty(), answer.is_empty()) {
            (true, true) => String::new(),
            (true, false) => "no alphabet sorts these words, so the answer is \"\"".into(),
            (false, true) => "got \"\", but there is an alphabet that sorts the words".into(),
            (false, false) => fault(&words, &answer).unwrap_or_default(),
        }
    }
}

fn fault(words: &[String], order: &str) -> Option<String> {
    let letters: std::collections::BTreeSet<char> = words.concat().chars().collect();
    let mut places = std::collections::HashMap::new();
    for (place, letter) in order.chars().enumerate() {
        if !letters.contains(&letter) {
            return Some(format!("{letter:?} is in none of the words"));
        }
        if places.insert(letter, place).is_some() {
            return Some(format!("{letter:?} comes twice"));
        }
    }
    if let Some(letter) = letters.iter().find(|letter| !places.contains_key(letter)) {
        return Some(format!("{letter:?} is missing"));
    }
    // Some order fits, so no word stands before its own prefix.
    words.windows(2).enumerate().find_map(|(at, pair)| {
        let (early, late) = pair[0].chars().zip(pair[1].chars()).find(|(a, b)| a != b)?;
        (places.get(&early) > places.get(&late)).then(|| {
            format!("words[{at}] and words[{}] need {early:?} to come before {late:?}", at + 1)
        })
    })
}
