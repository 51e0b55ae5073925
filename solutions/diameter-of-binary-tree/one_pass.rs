// The longest path that bends at a node is as long as the heights of its two
// subtrees together. Return heights, and note that sum on the side.
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn diameter_of_binary_tree(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut longest = 0;
        height(&root, &mut longest);
        longest
    }
}

fn height(tree: &Option<Rc<RefCell<TreeNode>>>, longest: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let left = height(&node.borrow().left, longest);
    let right = height(&node.borrow().right, longest);
    *longest = (*longest).max(left + right);
    1 + left.max(right)
}
