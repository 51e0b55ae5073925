// Nines give long carries, zeros give empty places, and twos and fives give zeros at the end.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut number = || {
            if random.one_in(14) {
                return "0".to_string();
            }
            let digits = random.pick(&["0123456789", "0123456789", "0001", "9998", "025"]);
            let length = random.count(grown(0..=13, size));
            random.word(1, &digits.replace('0', "")) + &random.word(length, digits)
        };
        format!("num1 = {:?}, num2 = {:?}", number(), number())
    }
}
