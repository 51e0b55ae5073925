// Writes balanced brackets, and hides some behind stars. Mostly the string is then disturbed:
// symbols are added or changed, or it is turned round so that only the order is wrong.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut symbols = Vec::new();
        for _ in 0..random.count(grown(1..=8, size.max(25))) {
            let at = random.count(0..=symbols.len());
            symbols.insert(at, '(');
            symbols.insert(random.count(at + 1..=symbols.len()), ')');
        }
        let rarity = random.pick(&[2, 4, 6, 12]);
        symbols.iter_mut().filter(|_| random.one_in(rarity)).for_each(|symbol| *symbol = '*');

        for _ in 0..random.below(4) {
            let (at, symbol) = (random.below(symbols.len()), random.pick(&['(', ')', '*']));
            match random.below(3) {
                0 => symbols.insert(at + random.below(2), symbol),
                1 => symbols[at] = symbol,
                _ => symbols.rotate_left(at),
            }
        }
        format!("s = {:?}", String::from_iter(symbols))
    }
}
