// Most words are an earlier one shuffled, some with a letter more or a letter
// changed.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let letters = random.pick(&["ab", "abcd", "ayz", "abcdefghijklmnopqrstuvwxyz"]);
        let mut words: Vec<Vec<u8>> = Vec::new();
        for _ in 0..random.count(grown(1..=10, size.max(15))) {
            let mut word = if words.is_empty() || random.one_in(3) {
                let length = random.count(grown(0..=6, size.max(30)));
                random.word(length, letters).into_bytes()
            } else {
                random.pick(&words)
            };
            if random.one_in(3) {
                if random.one_in(2) {
                    word.pop();
                }
                word.push(random.pick(letters.as_bytes()));
            }
            random.shuffle(&mut word);
            words.push(word);
        }
        let strs: Vec<_> = words.iter().map(|word| String::from_utf8_lossy(word)).collect();
        format!("strs = {strs:?}")
    }
}
