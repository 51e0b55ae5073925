// The cities lie along a hidden line. Short hops are mostly cheap and long ones dear, so the
// limit on stops decides the answer.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        if size > 100 && random.one_in(2) {
            return long_way(random.count(9..=100.min(size as usize / 7)), &mut random);
        }
        let n = random.count(grown(2..=8, size.clamp(40, 400)));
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

// Few flights, mostly along one long way, and sometimes all at the highest fare.
fn long_way(n: usize, random: &mut Random) -> String {
    let (cities, mut pairs) = (random.order(n), random.hard_tree(n));
    for _ in 0..random.pick(&[0, 2, n]) {
        let pair = random.pair(n);
        pairs.extend(Some(pair).filter(|pair| !pairs.contains(pair)));
    }
    let fares = random.pick(&[1..=1, 1..=9, 1..=10_000, 10_000..=10_000]);
    let flight = |(from, to): (usize, usize)| {
        [cities[from], cities[to], (random.count(fares.clone()) * (to - from).pow(2)).min(10_000)]
    };
    let flights = Vec::from_iter(pairs.into_iter().map(flight));
    let (src, dst, any) = (cities[0], cities[n - 1], random.below(n));
    let k = random.pick(&[any, any, n - 3, n - 2, n - 1]);
    format!("n = {n}, flights = {flights:?}, src = {src}, dst = {dst}, k = {k}")
}
