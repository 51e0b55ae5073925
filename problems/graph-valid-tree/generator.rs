// A tree, or a near miss: an edge too few, an edge too many, or an edge that has moved.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let n = random.count(grown(1..=12, size.max(30)));
        let mut nodes: Vec<usize> = (0..n).collect();
        random.arrange(&mut nodes);

        // Each node hangs from one of the few before it, or from any.
        let reach = random.pick(&[1, 3, n]);
        let mut pairs: Vec<_> =
            (1..n).map(|at| (at - 1 - random.below(at.min(reach)), at)).collect();
        let mut spare: Vec<_> = (0..n).flat_map(|b| (0..b).map(move |a| (a, b))).collect();
        spare.retain(|pair| !pairs.contains(pair));
        random.shuffle(&mut pairs);
        random.shuffle(&mut spare);
        let (cut, added) = random.pick(&[(0, 0), (0, 0), (1, 0), (0, 1), (1, 1), (1, 1), (2, 2)]);
        pairs.truncate(pairs.len().saturating_sub(cut));
        pairs.extend(spare.iter().take(added));

        let mut edges: Vec<_> = pairs.iter().map(|&(a, b)| [nodes[a], nodes[b]]).collect();
        edges.iter_mut().for_each(|edge| random.shuffle(edge));
        random.arrange(&mut edges);
        format!("n = {n}, edges = {edges:?}")
    }
}
