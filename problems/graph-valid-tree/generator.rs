// A tree, or a near miss: an edge too few, an edge too many, or an edge that has moved.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let n = random.count(grown(1..=12, size.max(30)));
        let nodes = random.order(n);

        let mut pairs = random.hard_tree(n);
        let (cut, added) = random.pick(&[(0, 0), (0, 0), (1, 0), (0, 1), (1, 1), (1, 1), (2, 2)]);
        let mut spare = Vec::from_iter((0..n - 1).take(9).map(|_| random.pair(n)));
        spare.sort_unstable();
        spare.dedup();
        spare.retain(|pair| !pairs.contains(pair));
        random.shuffle(&mut spare);
        for _ in 0..cut.min(n - 1) {
            pairs.remove(random.below(pairs.len()));
        }
        for &pair in spare.iter().take(added) {
            pairs.insert(random.count(0..=pairs.len()), pair);
        }

        let mut edges: Vec<_> = pairs.iter().map(|&(a, b)| [nodes[a], nodes[b]]).collect();
        if size <= 100 || random.one_in(3) {
            edges.iter_mut().for_each(|edge| random.shuffle(edge));
            random.arrange(&mut edges);
        }
        format!("n = {n}, edges = {edges:?}")
    }
}
