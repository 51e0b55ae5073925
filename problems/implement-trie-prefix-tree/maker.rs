// Many words are short and long words are few, so that a plain trie stays small.
// The short words start alike, so that grouping them by their first letters is no help.
use kata::Random;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let (mut random, size) = (Random::new(1), size as usize);
        let (mut calls, mut arguments) = (vec!["Trie"], String::from("[]"));
        let mut call = |name: &'static str, text: &str| {
            calls.push(name);
            arguments += &format!(",[{text:?}]");
        };
        match kind.as_str() {
            "many words" => {
                let mut draw = |more: usize| format!("un{}", random.word(more, LETTERS));
                let words: Vec<_> = (0..size / 2).map(|_| draw(5)).collect();
                words.iter().for_each(|word| call("insert", word));
                for (at, word) in words.iter().enumerate() {
                    match at % 40 {
                        0 => call("search", word),
                        1 => call("startsWith", &word[..5]),
                        _ => call("startsWith", &draw(4)),
                    }
                }
            }
            "long words" => {
                for _ in 0..4 {
                    let word = random.word(size - 1, LETTERS);
                    call("insert", &format!("{word}a"));
                    call("search", &format!("{word}a"));
                    call("search", &word);
                    call("startsWith", &word);
                    call("startsWith", &format!("{word}a"));
                    call("startsWith", &format!("{word}z"));
                }
            }
            _ => return String::new(),
        }
        format!("{calls:?} [{arguments}]")
    }
}
