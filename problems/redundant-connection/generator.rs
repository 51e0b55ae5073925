// A cycle of any length with trees hanging from it, under shuffled numbers.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(3..=14, size.max(20)));
        let nodes = Vec::from_iter(random.order(count).iter().map(|node| node + 1));

        let edge = |a: usize, b: usize| [nodes[a].min(nodes[b]), nodes[a].max(nodes[b])];
        if size > 100 && random.one_in(2) {
            let (mut pairs, extra) = (random.hard_tree(count - 1), random.pair(count - 1));
            let anywhere = random.below(count - 1);
            pairs.insert(random.pick(&[anywhere, count - 2, count - 2]), extra);
            // So that the last edge is never the answer by luck.
            pairs.push((0, count - 1));
            return format!("edges = {:?}", Vec::from_iter(pairs.iter().map(|&(a, b)| edge(a, b))));
        }
        let cycle = random.count(3..=count);
        let mut edges: Vec<_> = (0..cycle).map(|at| edge(at, (at + 1) % cycle)).collect();
        edges.extend((cycle..count).map(|at| edge(at, random.below(at))));
        random.arrange(&mut edges);
        format!("edges = {edges:?}")
    }
}
