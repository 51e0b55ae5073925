// Joins numbers that lie near the limits, which uniform digits seldom do.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut s: String = if random.one_in(5) {
            let digits = [random.pick(&['0', '1', '2', '9']), random.pick(&['0', '1', '5', '6'])];
            (0..random.count(grown(1..=20, size.max(60)))).map(|_| random.pick(&digits)).collect()
        } else {
            let pieces = if random.one_in(8) { random.count(1..=7) } else { 4 };
            // Mostly one doubtful piece, so that the answer hangs on it alone.
            let doubtful = random.below(pieces);
            let piece = |at| match at == doubtful || random.one_in(8) {
                true => near_miss(&mut random),
                false => legal(&mut random, size),
            };
            (0..pieces).map(piece).collect()
        };
        s.truncate(20);
        format!("s = {s:?}")
    }
}

fn legal(random: &mut Random, size: i32) -> String {
    match random.below(4) {
        0 => random.pick(&[0, 0, 1, 9, 10, 99, 100, 199, 200, 249, 250, 255]),
        1 => random.int(0..=9),
        _ => random.int(0..=(20 + 8 * size).min(255)),
    }
    .to_string()
}

fn near_miss(random: &mut Random) -> String {
    match random.below(6) {
        0 => format!("0{}", random.pick(&["0", "1", "9", "00", "01", "10", "99"])),
        1 => random.int(250..=261).to_string(),
        2 => random.pick(&[265, 299, 300, 301, 355, 999, 1000]).to_string(),
        3 => random.int(100..=999).to_string(),
        _ => random.int(100..=299).to_string(),
    }
}
