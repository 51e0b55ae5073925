// Plants a copy of the small tree in the large one, and often spoils the copy a little.
// Few values make false starts, and 1, -1 and 11 look alike once they are written out.
// Any value may be the only one, as people write 0, -1 or a limit for a missing child.
use kata::{grown, Random, Tree};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut choices = [1, 0, 11, -1, 2, 10_000, -10_000];
        if random.one_in(2) {
            random.shuffle(&mut choices);
        }
        let palette = &choices[..random.pick(&[1, 1, 2, 3, 4, 7])];
        let mut draw = |least: usize, most: usize| {
            let count = random.count(grown(least..=most, size.max(20)));
            let values: Vec<_> = (0..count).map(|_| random.pick(palette)).collect();
            Tree::any(&values, &mut random)
        };
        let (mut root, sought) = (draw(1, 14), draw(1, 7));

        let mut copy = sought.clone();
        let place = copy.somewhere(&mut random);
        match (random.below(7), &mut place.0) {
            (0 | 1, _) => {}
            (2, Some(fork)) => std::mem::swap(&mut fork.left, &mut fork.right),
            // Left then right, for right then left: a hash that is linear gives both one weight.
            (6, Some(fork)) => {
                if let (Some(left), Some(right)) = (&mut fork.left.0, &mut fork.right.0) {
                    std::mem::swap(&mut left.right, &mut right.left);
                }
            }
            (3, Some(fork)) => fork.val = random.pick(&[11, -1, 2]),
            (4, Some(fork)) => fork.right = Tree(None),
            _ => *place = Tree::node(random.pick(palette), place.clone(), Tree(None)),
        }
        *root.somewhere(&mut random) = copy;
        format!("root = {root}, subRoot = {sought}")
    }
}
