// Deal the nodes into a few groups, and draw edges only within a group. That gives cycles
// without joining everything into one piece.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let n = random.count(grown(2..=13, size.max(25)));
        let (last_group, rarity) = (random.int(0..=2), random.count(2..=5));
        let groups = random.ints(n, 0..=last_group);
        let mut edges = Vec::new();
        for (a, b) in (0..n).flat_map(|a| (0..a).map(move |b| (a, b))) {
            if groups[a] == groups[b] && random.one_in(rarity) {
                edges.push(random.pick(&[[a, b], [b, a]]));
            }
        }
        if edges.is_empty() {
            let a = random.below(n);
            edges.push([a, (a + random.count(1..=n - 1)) % n]);
        }
        random.arrange(&mut edges);
        format!("n = {n}, edges = {edges:?}")
    }
}
