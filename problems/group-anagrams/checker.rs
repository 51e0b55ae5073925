use std::collections::HashMap;

impl Solution {
    pub fn check(
        strs: Vec<String>,
        answer: Vec<Vec<String>>,
        _expected: Vec<Vec<String>>,
    ) -> String {
        fault(&strs, &answer).unwrap_or_default()
    }
}

fn fault(strs: &[String], groups: &[Vec<String>]) -> Option<String> {
    let mut left: HashMap<&String, usize> = HashMap::new();
    strs.iter().for_each(|word| *left.entry(word).or_default() += 1);
    for word in groups.iter().flatten() {
        match left.get_mut(word) {
            None => return Some(format!("{word:?} is not in `strs`")),
            Some(0) => return Some(format!("{word:?} is used more often than `strs` has it")),
            Some(copies) => *copies -= 1,
        }
    }
    if let Some(word) = strs.iter().find(|word| left[word] > 0) {
        return Some(match groups.iter().flatten().any(|it| it == word) {
            true => format!("{word:?} is used less often than `strs` has it"),
            false => format!("{word:?} is in no group"),
        });
    }
    let mut firsts = HashMap::new();
    groups.iter().find_map(|group| {
        let Some(first) = group.first() else { return Some("a group is empty".into()) };
        let key = letters(first);
        if let Some(word) = group.iter().find(|word| letters(word) != key) {
            return Some(format!("{first:?} and {word:?} share a group, and are not anagrams"));
        }
        let other = firsts.insert(key, first)?;
        Some(format!("{other:?} and {first:?} are anagrams, and are in different groups"))
    })
}

fn letters(word: &str) -> Vec<u8> {
    let mut letters = word.as_bytes().to_vec();
    letters.sort_unstable();
    letters
}
