// The words share a long stem and nearly every search misses, so comparing with each is slow.
// Only a few patterns have both dots where the trie branches most.
use kata::Random;

const STEM: &str = "counterpoint";

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "one stem" {
            return String::new();
        }
        let mut random = Random::new(1);
        let draw =
            |random: &mut Random| STEM.to_string() + &random.word(6, "abcdefghijklmnopqrstuvwxyz");
        let words: Vec<_> = (0..size / 2).map(|_| draw(&mut random)).collect();
        let (mut calls, mut arguments) = (vec!["WordDictionary"], String::from("[]"));
        for word in &words {
            calls.push("addWord");
            arguments += &format!(",[{word:?}]");
        }
        for word in &words {
            let mut pattern = if random.one_in(20) { word.clone() } else { draw(&mut random) };
            let dots = match random.one_in(50) {
                true => [STEM.len(), STEM.len() + 1],
                false => [random.below(word.len()), random.below(word.len())],
            };
            dots.iter().for_each(|&at| pattern.replace_range(at..=at, "."));
            calls.push("search");
            arguments += &format!(",[{pattern:?}]");
        }
        format!("{calls:?} [{arguments}]")
    }
}
