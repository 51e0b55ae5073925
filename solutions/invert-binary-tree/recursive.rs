// The mirror image of a tree has the mirror images of its subtrees, on
// opposite sides.
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        if let Some(node) = &root {
            let mut node = node.borrow_mut();
            let left = Self::invert_tree(node.left.take());
            node.left = Self::invert_tree(node.right.take());
            node.right = left;
        }
        root
    }
}
