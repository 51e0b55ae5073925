// A search that goes right before left meets the rightmost node of each level
// before any other of that level.
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn right_side_view(root: Option<Rc<RefCell<TreeNode>>>) -> Vec<i32> {
        let mut view = Vec::new();
        visit(&root, 0, &mut view);
        view
    }
}

type Tree = Option<Rc<RefCell<TreeNode>>>;

fn visit(tree: &Tree, depth: usize, view: &mut Vec<i32>) {
    let Some(node) = tree else { return };
    let node = node.borrow();
    if depth == view.len() {
        view.push(node.val);
    }
    visit(&node.right, depth + 1, view);
    visit(&node.left, depth + 1, view);
}
