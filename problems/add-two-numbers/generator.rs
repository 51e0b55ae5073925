// Nines, and digits that add up to nine or ten, make carries that run on or just fail to.
// The longest numbers do not fit in 64 bits.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let choices = random.pick(&["0123456789", "0123456789", "9990", "445", "0019"]);
        let longest = random.pick(&[5, 5, 24]);
        let [l1, l2] = [(); 2].map(|()| {
            let length = random.count(grown(1..=longest, size.max(20)));
            let mut digits: Vec<_> =
                random.word(length, choices).bytes().map(|it| it - b'0').collect();
            if length > 1 && digits[length - 1] == 0 {
                digits[length - 1] = 1;
            }
            digits
        });
        format!("l1 = {l1:?}, l2 = {l2:?}")
    }
}
