use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn is_valid(_root: Option<Rc<RefCell<TreeNode>>>, p: i32, q: i32) -> bool {
        p != q
    }
}
