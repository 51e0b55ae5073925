// Deal the nodes into a few groups, and draw edges only within a group. That gives cycles
// without joining everything into one piece.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let n = random.count(grown(2..=13, size.max(25)));
        if size > 100 {
            return sparse(n.max(4), &mut random);
        }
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

// A large tree, cut in a few places or in many, with a few more edges.
fn sparse(n: usize, random: &mut Random) -> String {
    let (nodes, mut pairs) = (random.order(n), random.hard_tree(n));
    for _ in 0..random.pick(&[0, 1, 2, n / 3]) {
        pairs.remove(random.below(pairs.len()));
    }
    for _ in 0..random.below(4) {
        let pair = random.pair(n);
        pairs.extend(Some(pair).filter(|pair| !pairs.contains(pair)));
    }
    let mut edges = Vec::from_iter(pairs.iter().map(|&(a, b)| [nodes[a], nodes[b]]));
    match random.below(3) {
        0 => edges.iter_mut().for_each(|edge| random.shuffle(edge)),
        1 => edges.iter_mut().for_each(|edge| edge.reverse()),
        _ => {}
    }
    format!("n = {n}, edges = {edges:?}")
}
