// A cycle of any length with trees hanging from it, under shuffled numbers.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(3..=14, size.max(20)));
        let mut nodes: Vec<usize> = (1..=count).collect();
        random.arrange(&mut nodes);

        let edge = |a: usize, b: usize| [nodes[a].min(nodes[b]), nodes[a].max(nodes[b])];
        let cycle = random.count(3..=count);
        let mut edges: Vec<_> = (0..cycle).map(|at| edge(at, (at + 1) % cycle)).collect();
        edges.extend((cycle..count).map(|at| edge(at, random.below(at))));
        random.arrange(&mut edges);
        format!("edges = {edges:?}")
    }
}
