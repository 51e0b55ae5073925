// A node's ancestors leave it an open range of values. The first range is
// wider than an int, since a node may hold any int.
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_valid_bst(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        fits(&root, i64::MIN, i64::MAX)
    }
}

fn fits(tree: &Option<Rc<RefCell<TreeNode>>>, low: i64, high: i64) -> bool {
    let Some(node) = tree else { return true };
    let node = node.borrow();
    let value = i64::from(node.val);
    if value <= low || value >= high {
        return false;
    }
    fits(&node.left, low, value) && fits(&node.right, value, high)
}
