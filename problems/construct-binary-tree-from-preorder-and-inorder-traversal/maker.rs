use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let mut random = Random::new(1);
        let inorder = random.distinct(size as usize, -size..=size);
        let (mut preorder, mut subtrees) = (Vec::new(), vec![&inorder[..]]);
        while let Some(values) = subtrees.pop() {
            let root = match kind.as_str() {
                _ if values.is_empty() => continue,
                "left branch" => values.len() - 1,
                "balanced" => values.len() / 2,
                "bushy" => random.below(values.len()),
                _ => return String::new(),
            };
            preorder.push(values[root]);
            subtrees.extend([&values[root + 1..], &values[..root]]);
        }
        format!("preorder = {preorder:?}, inorder = {inorder:?}")
    }
}
