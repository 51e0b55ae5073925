use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_valid(root: Option<Rc<RefCell<TreeNode>>>, k: i32) -> bool {
        let (mut waiting, mut count) = (Vec::from_iter(root), 0);
        while let Some(node) = waiting.pop() {
            count += 1;
            waiting.extend(node.borrow().left.clone());
            waiting.extend(node.borrow().right.clone());
        }
        k <= count
    }
}
