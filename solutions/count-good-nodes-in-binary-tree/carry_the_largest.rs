// Of all the values above a node only the largest matters, so each call hands
// that one down to its children.
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn good_nodes(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        count(&root, i32::MIN)
    }
}

fn count(tree: &Option<Rc<RefCell<TreeNode>>>, largest: i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let good = i32::from(node.val >= largest);
    let largest = largest.max(node.val);
    good + count(&node.left, largest) + count(&node.right, largest)
}
