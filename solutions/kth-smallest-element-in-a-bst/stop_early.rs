// The stack holds the ancestors that are still to be counted, with the
// smallest on top. So the kth node to be popped is the answer.
use std::cell::RefCell;
use std::rc::Rc;

impl Solution {
    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, k: i32) -> i32 {
        let (mut stack, mut next, mut counted) = (Vec::new(), root, 0);
        loop {
            while let Some(node) = next {
                next = node.borrow().left.clone();
                stack.push(node);
            }
            let smallest = stack.pop().expect("the tree has k nodes");
            counted += 1;
            if counted == k {
                return smallest.borrow().val;
            }
            next = smallest.borrow().right.clone();
        }
    }
}
