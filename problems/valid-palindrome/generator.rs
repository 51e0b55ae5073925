// A palindrome, often with one character changed or added. Then cases are
// mixed, and marks are scattered through it.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let kept = random.pick(&["ab", "az09", "0p1q9y", "abcdefghijklmnopqrstuvwxyz0123456789"]);
        let half = random.count(grown(0..=6, size.max(15)));
        let mut text = random.word(half, kept).into_bytes();
        let back: Vec<u8> = text.iter().rev().skip(random.below(2)).copied().collect();
        text.extend(back);
        let (at, stray) = (random.below(text.len() + 1), random.pick(kept.as_bytes()));
        match random.below(3) {
            0 => text.insert(at, stray),
            1 if at < text.len() => text[at] = stray,
            _ => {}
        }
        for code in &mut text {
            if random.one_in(3) {
                code.make_ascii_uppercase();
            }
        }
        let marks: Vec<u8> = (b' '..=b'~').filter(|code| !code.is_ascii_alphanumeric()).collect();
        for _ in 0..random.count(grown(usize::from(text.is_empty())..=8, size)) {
            let mark =
                if random.one_in(2) { random.pick(b"  _/:@[`{") } else { random.pick(&marks) };
            text.insert(random.below(text.len() + 1), mark);
        }
        format!("s = {:?}", String::from_utf8_lossy(&text))
    }
}
