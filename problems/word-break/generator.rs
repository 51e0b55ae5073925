// Random words seldom spell a random string. So join words over two or three letters, which
// overlap in many ways, and then often spoil the string or take a word away.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let letters = random.pick(&["ab", "ab", "aab", "abc", "xyz"]);
        let mut words = Vec::new();
        for _ in 0..random.count(grown(1..=6, size.clamp(30, 300))) {
            let length = random.pick(&[1, 2, 2, 2, 3, 3, 3, 4, 5])
                * random.count(1..=(size as usize / 100).clamp(1, 4));
            words.push(random.word(length, letters));
        }
        words.sort();
        words.dedup();
        random.shuffle(&mut words);
        let mut s: String =
            (0..random.count(grown(1..=6, size))).map(|_| random.pick(&words)).collect();
        match random.below(6) {
            0 | 1 => s.insert_str(random.count(0..=s.len()), &random.word(1, letters)),
            2 if s.len() > 1 => _ = s.remove(random.below(s.len())),
            3 if words.len() > 1 => _ = words.pop(),
            _ => {}
        }
        format!("s = {s:?}, wordDict = {words:?}")
    }
}
