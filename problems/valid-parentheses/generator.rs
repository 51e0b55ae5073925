// Random brackets are hardly ever valid. So build a valid string, and often spoil it a little.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut text = Vec::new();
        for _ in 0..random.count(grown(1..=10, size.max(20))) {
            let at = random.count(0..=text.len());
            let (opening, closing) = random.pick(&[('(', ')'), ('[', ']'), ('{', '}')]);
            text.insert(at, closing);
            text.insert(at, opening);
        }
        let at = random.count(1..=text.len() - 1);
        match random.below(9) {
            0 | 1 => text.swap(at - 1, at),
            2 => text[at] = random.pick(&['(', ')', '[', ']', '{', '}']),
            3 => text.truncate(at),
            4 => text = text.split_off(at),
            5 => text.rotate_left(at),
            _ => {}
        }
        format!("s = {:?}", String::from_iter(text))
    }
}
