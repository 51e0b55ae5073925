// Two random trees differ at once. So the second is a copy, often with one small change.
// Some trees hold only one value, of those that people write for a missing child.
use kata::{grown, Random, Tree};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(0..=12, size.max(20)));
        let marker = random.pick(&[0, 0, -1, -1, -10_000, 10_000]);
        let range =
            random.pick(&[marker..=marker, marker..=marker, -1..=1, -3..=9, -10_000..=10_000]);
        let values = random.ints(count, range);
        let mut p = Tree::any(&values, &mut random);
        let mut q = p.clone();
        let place = q.somewhere(&mut random);
        match (random.below(9), &mut place.0) {
            (0..=2, _) => {}
            (3, _) => q = Tree::of(&values, &mut |count| random.below(count)),
            (4 | 5, Some(fork)) => fork.val += if fork.val > 0 { -1 } else { 1 },
            // Left then right, for right then left: a hash that is linear gives both one weight.
            (8, Some(fork)) => {
                if let (Some(left), Some(right)) = (&mut fork.left.0, &mut fork.right.0) {
                    std::mem::swap(&mut left.right, &mut right.left);
                }
            }
            (6, Some(fork)) => std::mem::swap(&mut fork.left, &mut fork.right),
            (_, Some(_)) => *place = Tree(None),
            (_, None) => *place = Tree::node(random.int(-1..=1), Tree(None), Tree(None)),
        }
        if random.one_in(2) {
            std::mem::swap(&mut p, &mut q);
        }
        format!("p = {p}, q = {q}")
    }
}
