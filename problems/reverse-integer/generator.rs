// Short numbers with many zeros, any int at all, and those whose reverse is near the limit.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let number: i64 = match random.below(4) {
            0 => random.long(0..=i32::MAX.into()),
            1 => {
                // The first nine digits of the reverse. The tenth is the first digit of x.
                let reach = random.pick(&[3, 300, 3_000_000]);
                let nine = (214_748_364 + random.int(-reach..=reach)).to_string();
                let digits = random.word(1, "112") + &String::from_iter(nine.chars().rev());
                digits.parse().unwrap_or(0)
            }
            _ => {
                let length = random.count(grown(1..=9, size));
                random.word(length, "0000123456789").parse().unwrap_or(0)
            }
        };
        let signed = number * random.pick(&[1, -1]);
        format!("x = {}", signed.clamp(i32::MIN.into(), i32::MAX.into()))
    }
}
