// Short words of few letters make a trie that branches. A pattern is one of them, often a letter
// longer, shorter or different, with up to two dots.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let letters = random.pick(&["ab", "az", "amz", "abcdefghijklmnopqrstuvwxyz"]);
        let longest = random.count(2..=5);
        let mut words: Vec<String> = Vec::new();
        let (mut calls, mut arguments) = (vec!["WordDictionary"], String::from("[]"));
        let count = random.count(grown(2..=20, size));
        for at in 1..=count {
            let length = random.count(1..=longest);
            let mut word = random.word(length, letters);
            // Mostly additions at first, and only searches at the end.
            if random.below(count) >= at {
                calls.push("addWord");
                words.push(word.clone());
            } else {
                if !words.is_empty() {
                    word = random.pick(&words);
                }
                let (place, letter) = (random.below(word.len()), random.word(1, letters));
                match random.below(4) {
                    0 => word += &letter,
                    1 => word.truncate(place.max(1)),
                    2 => word.replace_range(place..=place, &letter),
                    _ => {}
                }
                for _ in 0..random.count(0..=2) {
                    let dot = random.below(word.len());
                    word.replace_range(dot..=dot, ".");
                }
                calls.push("search");
            }
            arguments += &format!(",[{word:?}]");
        }
        format!("{calls:?} [{arguments}]")
    }
}
