// With a large k the answer is the whole string, so k is mostly small. There are few letters,
// and the commonest of one half may not be that of the other.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=22, size.max(15)));
        let mixes = ["AB", "AAAB", "ABBB", "ABZ", "AZZZ", "ABCYZ"];
        let (early, late) = (random.pick(&mixes), random.pick(&mixes));
        let split = random.count(0..=length);
        let text = random.word(split, early) + &random.word(length - split, late);
        let most = if random.one_in(6) { length } else { length.div_ceil(4) };
        format!("s = {text:?}, k = {}", random.count(0..=most))
    }
}
