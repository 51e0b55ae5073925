// The wait is mostly near the number of different letters, where idle steps begin, and the
// highest count is often shared. Some inputs have the whole alphabet, or nearly.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut letters: Vec<_> = ('A'..='Z').map(String::from).collect();
        random.arrange(&mut letters);
        let (kinds, most) = match size > 30 && random.one_in(10) {
            true => (random.pick(&[25, 26, 26]), random.count(1..=2)),
            false => (
                random.count(grown(1..=7, size.clamp(30, 400))),
                random.count(grown(1..=6, size.max(30))),
            ),
        };
        let is_all_tied = random.one_in(5);

        let mut tasks = Vec::new();
        for letter in &letters[..kinds] {
            let count = if is_all_tied || random.one_in(4) { most } else { random.count(1..=most) };
            tasks.extend(vec![letter; count]);
        }
        random.arrange(&mut tasks);
        let n =
            if random.one_in(6) { random.edgy(0..=100) } else { random.long(0..=kinds as i64 + 1) };
        format!("tasks = {tasks:?}, n = {n}")
    }
}
