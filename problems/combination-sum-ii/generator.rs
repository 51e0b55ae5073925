// Mostly few different values, so that they repeat, and sometimes a long and varied list.
// The target is often a sum of some of them, or one away from such a sum.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let is_wide = size > 10 && random.one_in(8);
        let (values, length): (Vec<i64>, _) = if is_wide {
            ((random.long(1..=4)..=random.pick(&[20, 30, 50])).collect(), random.count(15..=100))
        } else {
            let highest = random.pick(&[3, 6, 12, 12, 30, 50]);
            let variety = random.pick(&[1, 2, 3, 3, 4, 5, 8, 30]);
            let most = if random.one_in(5) { 100 } else { 14 };
            let length = random.count(grown(1..=most, size.max(25)));
            ((0..variety).map(|_| random.edgy(1..=highest)).collect(), length)
        };
        let mut candidates: Vec<i64> = (0..length).map(|_| random.pick(&values)).collect();

        let taken = if random.one_in(4) { length } else { random.count(1..=length.min(8)) };
        let sum: i64 = candidates[..taken].iter().sum();
        let target = match random.below(6) {
            0 => random.edgy(1..=30),
            1 => random.pick(&[(sum - 1).max(1), sum + 1]),
            _ => sum,
        };
        let mut target = if target > 30 { random.long(15..=32).min(30) } else { target };
        let ways = combinations(&candidates);
        // The largest answers are listed cases.
        while ways[target as usize] > if is_wide { 250 } else { 40 } {
            target -= 1;
        }
        random.arrange(&mut candidates);
        format!("candidates = {candidates:?}, target = {target}")
    }
}

// For each target.
fn combinations(candidates: &[i64]) -> [usize; 31] {
    let mut copies = [0; 51];
    candidates.iter().for_each(|&value| copies[value as usize] += 1);
    let mut ways = [0; 31];
    ways[0] = 1;
    for value in (1..=30).filter(|&value| copies[value] > 0) {
        for sum in (value..=30).rev() {
            let uses = 1..=usize::min(copies[value], sum / value);
            ways[sum] += uses.map(|uses| ways[sum - uses * value]).sum::<usize>();
        }
    }
    ways
}
