// A node's gain is the most that a path from its parent can add by going down
// through it, or 0 by staying out. The best path with its top at a node is
// that node's value and both of its children's gains.
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn max_path_sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut best = i32::MIN;
        gain(&root, &mut best);
        best
    }
}

fn gain(tree: &Option<Rc<RefCell<TreeNode>>>, best: &mut i32) -> i32 {
    let Some(node) = tree else { return 0 };
    let node = node.borrow();
    let (left, right) = (gain(&node.left, best), gain(&node.right, best));
    *best = (*best).max(left + node.val + right);
    (node.val + left.max(right)).max(0)
}
