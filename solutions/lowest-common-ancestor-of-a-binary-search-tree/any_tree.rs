// A call gives the answer if its subtree holds both nodes, and otherwise
// whichever of them it holds. This works on any binary tree.
use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn lowest_common_ancestor(root: Tree, p: Tree, q: Tree) -> Tree {
        search(&root, &[p?, q?])
    }
}

fn search(tree: &Tree, wanted: &[Rc<RefCell<TreeNode>>]) -> Tree {
    let node = tree.as_ref()?;
    if wanted.iter().any(|other| Rc::ptr_eq(node, other)) {
        return tree.clone();
    }
    match (search(&node.borrow().left, wanted), search(&node.borrow().right, wanted)) {
        (Some(_), Some(_)) => tree.clone(),
        (left, right) => left.or(right),
    }
}
