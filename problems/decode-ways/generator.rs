// Random digits seldom pair up, and a random zero ruins the string. So join real codes, mostly
// those near a limit, and now and then put a zero or another digit anywhere.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut digits = String::new();
        for _ in 0..random.count(grown(1..=9, size)) {
            let code = match random.below(3) {
                0 => random.int(1..=26),
                _ => random.pick(&[1, 1, 2, 2, 3, 6, 7, 9, 10, 11, 19, 20, 21, 26]),
            };
            digits += &code.to_string();
        }
        if random.one_in(3) {
            let at = random.count(0..=digits.len());
            digits.insert_str(at, &random.word(1, "0000001279"));
        }
        format!("s = {digits:?}")
    }
}
