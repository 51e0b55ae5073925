// s1 is a stretch of s2, shuffled. More often than not it then gains or changes a letter,
// which mostly leaves a near miss.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let alphabet = random.pick(&["ab", "abc", "abcd", "abyz", "abcmnxyz"]);
        let length = random.count(grown(1..=18, size.max(15)));
        let text = random.word(length, alphabet);
        let width = random.count(1..=length.min(8 * (size as usize / 100).max(1)));
        let start = random.count(0..=length - width);
        let mut letters: Vec<_> = text.chars().skip(start).take(width).collect();
        random.shuffle(&mut letters);
        if !random.one_in(4) {
            if !random.one_in(3) {
                letters.pop();
            }
            letters.push(char::from(random.pick(alphabet.as_bytes())));
        }
        format!("s1 = {:?}, s2 = {text:?}", String::from_iter(letters))
    }
}
