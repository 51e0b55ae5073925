// Mostly a hidden tree reaches every node, and further links compete with it. Now and then
// one of its links is left out.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let n = random.count(grown(2..=8, size.max(25))).min(100);
        let is_sparse = size > 100 && random.one_in(2);
        let mut nodes: Vec<usize> = (1..=n).collect();
        random.arrange(&mut nodes);

        let reach = random.pick(&[1, 2, n]);
        let mut pairs: Vec<_> =
            (1..n).map(|to| (to - 1 - random.below(to.min(reach)), to)).collect();
        if is_sparse {
            pairs = random.hard_tree(n);
        }
        if random.one_in(3) {
            let (from, to) = pairs.swap_remove(random.below(n - 1));
            pairs.push((to, from));
        }
        for _ in 0..random.below(if is_sparse { 3 } else { 3 * n }) {
            let pair = (random.below(n), random.below(n));
            if pair.0 != pair.1 && !pairs.contains(&pair) {
                pairs.push(pair);
            }
        }
        let longest = random.pick(&[1, 4, 9, 100, 100]);
        let shortest = if is_sparse && random.one_in(2) { longest } else { 0 };
        let link = |(from, to): (usize, usize)| {
            [nodes[from], nodes[to], random.edgy(shortest..=longest) as usize]
        };
        let mut times: Vec<_> = pairs.into_iter().map(link).collect();
        if !is_sparse {
            random.arrange(&mut times);
        }
        format!("times = {times:?}, n = {n}, k = {}", nodes[0])
    }
}
