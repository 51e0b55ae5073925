// Two or three characters, often with a stretch mirrored, and then perhaps spoilt in one place.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let letters = random.pick(&["ab", "aab", "abc", "abcde", "aAb", "zZ09"]);
        let length = random.count(grown(1..=18, size));
        let mut text: Vec<char> = random.word(length, letters).chars().collect();
        if random.one_in(2) {
            let (left, right) =
                (random.count(0..=length / 3), length - 1 - random.count(0..=length / 3));
            for depth in 0..(right + 1 - left) / 2 {
                text[right - depth] = text[left + depth];
            }
            if random.one_in(3) {
                text[random.below(length)] = 'x';
            }
        }
        format!("s = {:?}", String::from_iter(text))
    }
}
