// At the start of each round the queue holds exactly one level. Taking those
// nodes, and adding their children, leaves the next.
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn level_order(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<Vec<i32>> {
        let mut levels = Vec::new();
        let mut waiting = Vec::from_iter(root);
        while !waiting.is_empty() {
            let mut values = Vec::new();
            for node in std::mem::take(&mut waiting) {
                let node = node.borrow();
                values.push(node.val);
                waiting.extend(node.left.clone());
                waiting.extend(node.right.clone());
            }
            levels.push(values);
        }
        levels
    }
}
