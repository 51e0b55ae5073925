// One recursion does both jobs. It gives the height of a balanced subtree, and
// otherwise a mark that every ancestor passes on.
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_balanced(root: Option<Rc<RefCell<TreeNode>>>) -> bool {
        height(&root).is_some()
    }
}

// `None` is the mark, and `?` passes it on.
fn height(tree: &Option<Rc<RefCell<TreeNode>>>) -> Option<u32> {
    let Some(node) = tree else { return Some(0) };
    let left = height(&node.borrow().left)?;
    let right = height(&node.borrow().right)?;
    (left.abs_diff(right) <= 1).then_some(1 + left.max(right))
}
