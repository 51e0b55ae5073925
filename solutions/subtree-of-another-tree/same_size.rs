// Only a subtree with as many nodes as subRoot can be a copy of it. Such
// subtrees never overlap, so comparing all of them takes linear time.
use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn is_subtree(root: Tree, sub_root: Tree) -> bool {
        let mut found = false;
        search(&root, &sub_root, size(&sub_root), &mut found);
        found
    }
}

// Gives the size of `tree`.
fn search(tree: &Tree, copy: &Tree, wanted: usize, found: &mut bool) -> usize {
    let Some(node) = tree else { return 0 };
    let left = search(&node.borrow().left, copy, wanted, found);
    let right = search(&node.borrow().right, copy, wanted, found);
    let count = 1 + left + right;
    // `TreeNode` derives `PartialEq`, so `==` compares whole trees.
    if count == wanted && tree == copy {
        *found = true;
    }
    count
}

fn size(tree: &Tree) -> usize {
    let Some(node) = tree else { return 0 };
    1 + size(&node.borrow().left) + size(&node.borrow().right)
}
