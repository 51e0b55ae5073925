// Every node has its children swapped once, and the order does not matter.
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

impl Solution {
    pub fn invert_tree(root: Option<Rc<RefCell<TreeNode>>>) -> Option<Rc<RefCell<TreeNode>>> {
        let mut waiting = VecDeque::from_iter(root.clone());
        while let Some(node) = waiting.pop_front() {
            let TreeNode { left, right, .. } = &mut *node.borrow_mut();
            std::mem::swap(left, right);
            waiting.extend(left.iter().chain(&*right).cloned());
        }
        root
    }
}
