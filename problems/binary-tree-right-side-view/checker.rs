use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn check(root: Tree, answer: Vec<i32>, _expected: Vec<i32>) -> String {
        let levels = levels(root);
        if answer.len() != levels.len() {
            return format!(
                "it needs one value for each level: {}, not {}",
                levels.len(),
                answer.len()
            );
        }
        let fault =
            |(depth, (value, level)): (usize, (&i32, &Vec<i32>))| match level.contains(value) {
                true => (level.last() != Some(value))
                    .then(|| format!("{value} is at depth {depth}, but not rightmost there")),
                false => Some(format!("no node at depth {depth} has the value {value}")),
            };
        answer.iter().zip(&levels).enumerate().find_map(fault).unwrap_or_default()
    }
}

fn levels(root: Tree) -> Vec<Vec<i32>> {
    let (mut level, mut levels) = (Vec::from_iter(root), Vec::new());
    while !level.is_empty() {
        levels.push(level.iter().map(|node| node.borrow().val).collect());
        let children =
            level.iter().flat_map(|node| [node.borrow().left.clone(), node.borrow().right.clone()]);
        level = children.flatten().collect();
    }
    levels
}
