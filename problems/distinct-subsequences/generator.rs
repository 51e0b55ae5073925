// Two unrelated words mostly give 0. So t is usually made of letters picked out of s.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let letters = random.pick(&["a", "ab", "ab", "aab", "abc", "aA", "azAZ"]);
        let length = random.count(grown(1..=16, size.max(15)));
        let s = random.word(length, letters);
        let share = random.count(1..=4);
        let mut t: String = s.chars().filter(|_| random.below(5) < share).collect();
        if t.is_empty() || random.one_in(4) {
            let length = random.count(1..=length.min(5) + 1);
            t = random.word(length, letters);
        }
        format!("s = {s:?}, t = {t:?}")
    }
}
