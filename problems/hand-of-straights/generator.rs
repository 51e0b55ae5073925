// Deals straights that often overlap. About half the time one card is then changed or added,
// or two are moved apart, which keeps the sum.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let group_size = random.pick(&[1, 2, 2, 2, 3, 3, 3, 4, 5]);
        let spread = random.pick(&[1, 3, 6, 12]) * random.int(1..=(size / 100).max(1));
        let mut hand = Vec::new();
        for _ in 0..random.count(grown(1..=4, size)) {
            let first = random.int(0..=spread);
            hand.extend(first..first + group_size);
        }

        let (at, other) = (random.below(hand.len()), random.below(hand.len()));
        match random.below(8) {
            0 => hand.push(hand[at] + random.int(0..=1)),
            1 => hand[at] = hand[other],
            2 | 3 => hand[at] += random.pick(&[1, 1, group_size]),
            // Each card keeps its remainder, and so does their sum.
            5 => {
                hand[at] += group_size;
                hand[other] = (hand[other] - group_size).max(0);
            }
            4 => {
                hand[at] += 1;
                hand[other] = (hand[other] - 1).max(0);
            }
            _ => {}
        }
        if random.one_in(6) {
            hand.iter_mut().for_each(|card| *card = 1_000_000_000 - *card);
        }
        random.arrange(&mut hand);
        format!("hand = {hand:?}, groupSize = {group_size}")
    }
}
