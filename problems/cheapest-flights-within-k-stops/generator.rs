// The cities lie along a hidden line. Short hops are mostly cheap and long ones dear, so the
// limit on stops decides the answer.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let n = random.count(grown(2..=8, size.max(40)));
        let mut cities: Vec<usize> = (0..n).collect();
        random.arrange(&mut cities);

        let (unit, is_even) = (random.pick(&[1, 3, 20, 4000]), random.one_in(4));
        let mut flights = Vec::new();
        for (from, to) in (0..n).flat_map(|from| (0..n).map(move |to| (from, to))) {
            let gap = from.abs_diff(to);
            let tenths = if to < from { 1 } else { [0, 9, 5, 2][gap.min(3)] };
            if random.below(10) < tenths {
                let fare = random.count(1..=unit + 1) * if is_even { 1 } else { gap * gap };
                flights.push([cities[from], cities[to], fare.min(10_000)]);
            }
        }
        random.shuffle(&mut flights);
        flights.truncate(n * (n - 1) / 2);
        random.arrange(&mut flights);

        let goal = if random.one_in(4) { random.count(1..=n - 1) } else { n - 1 };
        let k = if random.one_in(3) { random.below(n) } else { random.count(goal / 3..=goal - 1) };
        let (src, dst) = (cities[0], cities[goal]);
        format!("n = {n}, flights = {flights:?}, src = {src}, dst = {dst}, k = {k}")
    }
}
