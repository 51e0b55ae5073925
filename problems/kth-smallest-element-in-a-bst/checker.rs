use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn check(root: Tree, k: i32, answer: i32, _expected: i32) -> String {
        let (mut open, mut values) = (vec![root], Vec::new());
        while let Some(place) = open.pop() {
            if let Some(node) = place {
                let node = node.borrow();
                values.push(node.val);
                open.extend([node.left.clone(), node.right.clone()]);
            }
        }
        match 1 + values.iter().filter(|&&value| value < answer).count() {
            _ if !values.contains(&answer) => format!("{answer} is not in the tree"),
            place if place == k as usize => String::new(),
            place => format!("from the smallest up, {answer} is number {place}, and k is {k}"),
        }
    }
}
