// The longest way down is the root, and then the longest way down in one of
// its subtrees.
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return 0 };
        let left = Self::max_depth(node.borrow().left.clone());
        let right = Self::max_depth(node.borrow().right.clone());
        1 + left.max(right)
    }
}
