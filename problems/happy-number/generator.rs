// Only about one number in seven is happy, so draw until the answer is the one that was chosen.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let digits = random.count(grown(1..=10, size.max(20)));
        let most = (10_i64.pow(digits as u32) - 1).min(i32::MAX.into());
        let end = random.pick(&[1, 4]);
        loop {
            let n = random.long(1..=most);
            if end_of(n) == end {
                return format!("n = {n}");
            }
        }
    }
}

// Every number leads to 1 or to 4.
fn end_of(mut number: i64) -> i64 {
    while number != 1 && number != 4 {
        number = (0..10).map(|place| (number / 10_i64.pow(place) % 10).pow(2)).sum();
    }
    number
}
