// Each string is the start of an earlier one and a few more letters, so that they are often
// equal, or prefixes of each other, or part near the end.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let letters = random.pick(&["ab", "az", "abc", "abcdefghijklmnopqrstuvwxyz"]);
        let mut words = vec![random.word(3, letters)];
        let (mut calls, mut arguments) = (vec!["Trie"], String::from("[]"));
        for at in 0..random.count(grown(2..=20, size)) {
            let mut word = random.pick(&words);
            if random.one_in(2) {
                word.truncate(random.count(0..=word.len()));
                let more = random.count(usize::from(word.is_empty())..=2);
                word += &random.word(more, letters);
            }
            arguments += &format!(",[{word:?}]");
            if random.one_in(3) || at == 0 && random.one_in(2) {
                calls.push("insert");
                words.push(word);
            } else {
                calls.push(random.pick(&["search", "startsWith"]));
            }
        }
        format!("{calls:?} [{arguments}]")
    }
}
