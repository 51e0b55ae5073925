use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn check(root: Tree, answer: Vec<Vec<i32>>, _expected: Vec<Vec<i32>>) -> String {
        let levels = levels(root);
        if answer.len() != levels.len() {
            return format!(
                "it needs one list for each level: {}, not {}",
                levels.len(),
                answer.len()
            );
        }
        let Some(depth) = answer.iter().zip(&levels).position(|(own, level)| own != level) else {
            return String::new();
        };
        let (own, level) = (&answer[depth], &levels[depth]);
        if own.len() != level.len() {
            return format!(
                "list {depth} has length {}, and the tree is {} wide at depth {depth}",
                own.len(),
                level.len()
            );
        }
        match own.iter().find(|value| !level.contains(value)) {
            Some(value) => format!("no node at depth {depth} has the value {value}"),
            None => format!("list {depth} does not give its level from left to right"),
        }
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
