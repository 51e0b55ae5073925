// `n` must fit the list, and is often at one of its ends.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(1..=20, size));
        let most = random.pick(&[2, 100, 100]);
        let head = random.ints(length, 0..=most);
        let anywhere = random.count(1..=length);
        format!("head = {head:?}, n = {}", random.pick(&[1, length, anywhere, anywhere, anywhere]))
    }
}
