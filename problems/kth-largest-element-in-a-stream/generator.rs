// k is often one more than the starting length, so that the first call fills the last place.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let length = random.count(grown(0..=10, size));
        let k = if random.one_in(4) { length + 1 } else { random.count(1..=length + 1) };
        let adds = random.count(grown(1..=12, size.max(20)));
        let reach = random.pick(&[2, 6, 20, 10_000]);
        let mut numbers: Vec<_> = (0..length + adds).map(|_| random.edgy(-reach..=reach)).collect();
        random.arrange(&mut numbers);

        let calls = ", \"add\"".repeat(adds);
        let added: Vec<_> = numbers[length..].iter().map(|val| format!("[{val}]")).collect();
        format!("[\"KthLargest\"{calls}] [[{k}, {:?}], {}]", &numbers[..length], added.join(", "))
    }
}
