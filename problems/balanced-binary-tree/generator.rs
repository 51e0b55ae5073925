// Random trees are seldom balanced. So build one that is, and half of the time replace one
// part of it, which mostly spoils the balance at a single node.
use kata::{grown, Random, Tree};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let height = random.count(grown(1..=5, (2 * size).clamp(30, 100)));
        let height = if size > 100 { random.count(5..=6 + size as usize / 200) } else { height };
        let mut root = balanced(height, size > 100 && random.one_in(2), &mut random);
        if random.one_in(2) {
            let length = random.pick(&[0, 2, 3, 3]);
            let values = random.ints(length, -2..=9);
            let branch = Tree::of(&values, &mut |count| random.pick(&[0, count - 1]));
            *root.somewhere(&mut random) = branch;
        }
        format!("root = {root}")
    }
}

// A thin tree has as few nodes as its height allows.
fn balanced(height: usize, is_thin: bool, random: &mut Random) -> Tree {
    if height == 0 {
        return Tree(None);
    }
    let (tall, short) = (height - 1, height.saturating_sub(2));
    let (left, right) =
        random.pick(&[(tall, tall), (tall, short), (short, tall)][usize::from(is_thin)..]);
    Tree::node(
        random.int(-2..=9),
        balanced(left, is_thin, random),
        balanced(right, is_thin, random),
    )
}
