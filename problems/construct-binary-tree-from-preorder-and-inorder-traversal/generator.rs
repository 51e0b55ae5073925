// Any order of values may be the inorder. Choosing a root for each subtree gives a preorder.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let count = random.count(grown(1..=14, size.max(20)));
        let range = random.pick(&[0..=count as i32, -9..=9.max(count as i32), -3000..=3000]);
        let inorder = random.distinct(count, range);
        let is_branch = random.one_in(5);
        let (mut preorder, mut subtrees) = (Vec::new(), vec![&inorder[..]]);
        while let Some(values) = subtrees.pop() {
            let Some(last) = values.len().checked_sub(1) else { continue };
            let root = if is_branch { random.pick(&[0, last]) } else { random.count(0..=last) };
            preorder.push(values[root]);
            subtrees.extend([&values[root + 1..], &values[..root]]);
        }
        format!("preorder = {preorder:?}, inorder = {inorder:?}")
    }
}
