// Few letters, so that t repeats some and s holds several windows. Where two different ones
// are shortest, s loses its last letter until the tie is gone.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let (letters, needed) = random.pick(&[
            ("ab", "ab"),
            ("abcc", "ab"),
            ("abc", "abc"),
            ("aAzZ", "aAz"),
            ("aaabZ", "abZ"),
        ]);
        let length = random.count(grown(1..=20, size.max(20)));
        let mut text = random.word(length, letters);
        let count = random.count(1..=(length / 2 + 1).min(6 * (size as usize / 200).max(1)));
        let wanted = random.word(count, needed);
        while has_tie(text.as_bytes(), wanted.as_bytes()) {
            text.pop();
        }
        format!("s = {text:?}, t = {wanted:?}")
    }
}

fn has_tie(text: &[u8], wanted: &[u8]) -> bool {
    let count = |letters: &[u8], letter: &u8| letters.iter().filter(|&it| it == letter).count();
    for width in wanted.len()..=text.len() {
        let mut full = text.windows(width).filter(|window| {
            wanted.iter().all(|letter| count(window, letter) >= count(wanted, letter))
        });
        if let Some(first) = full.next() {
            return full.any(|other| other != first);
        }
    }
    false
}
