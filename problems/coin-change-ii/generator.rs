// Small coins and amounts, so that there are several ways. A common factor makes amounts that
// cannot be paid, and now and then a coin is worth about the whole amount, or far more.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let kinds = random.count(grown(1..=6, size.min(200)));
        let (factor, greatest) = (random.pick(&[1, 1, 1, 2, 3]), random.pick(&[6, 9, 20]));
        let amount = random.count(grown(0..=48, size.max(10))) as i32;
        let mut coins = random.distinct(kinds, 1..=greatest * (size / 100).max(1));
        coins.iter_mut().for_each(|coin| *coin *= factor);
        let extra = random.pick(&[amount - 1, amount, amount + 1, 5000]);
        if random.one_in(3) && extra > 0 && !coins.contains(&extra) {
            coins.push(extra);
        }
        random.arrange(&mut coins);
        format!("amount = {amount}, coins = {coins:?}")
    }
}
