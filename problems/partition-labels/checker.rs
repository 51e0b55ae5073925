impl Solution {
    pub fn check(s: String, answer: Vec<i32>, _expected: Vec<i32>) -> String {
        fault(&s, &answer).unwrap_or_default()
    }
}

fn fault(s: &str, lengths: &[i32]) -> Option<String> {
    if let Some(length) = lengths.iter().find(|&&length| length < 1) {
        return Some(format!("a piece cannot have length {length}"));
    }
    let total: i64 = lengths.iter().map(|&length| i64::from(length)).sum();
    if total != s.len() as i64 {
        return Some(format!("the lengths add up to {total}, and `s` has length {}", s.len()));
    }
    let on_both_sides = |cut: usize| s[..cut].chars().find(|&letter| s[cut..].contains(letter));
    let cuts: Vec<usize> = (lengths.iter())
        .scan(0, |end, &length| {
            *end += length as usize;
            Some(*end)
        })
        .collect();
    if let Some(letter) = cuts.iter().find_map(|&cut| on_both_sides(cut)) {
        return Some(format!("{letter:?} is in more than one piece"));
    }
    let cut = (1..s.len()).find(|&cut| !cuts.contains(&cut) && on_both_sides(cut).is_none())?;
    Some(format!("one more cut is possible, before index {cut}"))
}
