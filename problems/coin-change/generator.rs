// Small coins and a small amount. Half of the amounts are sums of the coins, where the largest
// coin is often a bad choice. Now and then one coin is huge, or two large ones are so
// close that an amount takes dozens of the smaller.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        if size > 100 && random.one_in(8) {
            let coin = random.int(20..=99);
            let amount = coin * random.int(coin / 2..=coin);
            return format!("coins = [{coin}, {}], amount = {amount}", coin + 1);
        }
        let count = random.count(grown(1..=5, size.min(200)));
        let (least, spread) = (random.pick(&[1, 1, 2, 3, 5]), random.pick(&[5, 8, 14]));
        let unit = random.int(1..=(size / 40).max(1));
        let least = if size > 100 && random.one_in(2) { least * unit * 3 } else { least };
        let mut coins = random.ints(count, least..=least + spread * unit);
        let amount = if random.one_in(2) {
            (0..random.count(grown(1..=5, size.max(100)))).map(|_| random.pick(&coins)).sum()
        } else {
            random.count(grown(0..=40, size.max(20))) as i32
        };
        if random.one_in(10) {
            coins.push(i32::MAX - random.int(0..=2));
        }
        random.arrange(&mut coins);
        format!("coins = {coins:?}, amount = {amount}")
    }
}
