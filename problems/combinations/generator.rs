// Every n and k whose answer is short. A long answer is a listed case.
use kata::{grown, Random};

const MAX_COMBINATIONS: usize = 1400;
// A search that does not prune meets every shorter combination too.
const MAX_STEPS: usize = 1 << 16;

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let n = random.count(grown(1..=20, size));
        let combinations = |k: usize| (0..k).fold(1, |count, at| count * (n - at) / (at + 1));
        let steps = |k: usize| (0..=k).map(combinations).sum::<usize>();
        let is_short = |&k: &usize| combinations(k) <= MAX_COMBINATIONS && steps(k) <= MAX_STEPS;
        let short: Vec<usize> = (1..=n).filter(is_short).collect();
        format!("n = {n}, k = {}", random.pick(&short))
    }
}
