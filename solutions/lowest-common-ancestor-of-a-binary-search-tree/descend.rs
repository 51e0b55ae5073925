// The searches for the two values take the same way, until a node lies
// between them or is one of them.
use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
        let (p, q) = (p?.borrow().val, q?.borrow().val);
        let mut node = root?;
        loop {
            let value = node.borrow().val;
            let child = if p.max(q) < value {
                node.borrow().left.clone()
            } else if p.min(q) > value {
                node.borrow().right.clone()
            } else {
                return Some(node);
            };
            node = child?;
        }
    }
}
