// A subtree is a range of inorder, from start up to but not including end.
// Preorder gives the roots in just the order in which they are needed, and a
// map says where each one cuts its range.
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn build_tree(preorder: Vec<i32>, inorder: Vec<i32>) -> Tree {
        let places = inorder.into_iter().zip(0..).collect();
        build(0, preorder.len(), &mut preorder.iter(), &places)
    }
}

fn build(
    start: usize,
    end: usize,
    roots: &mut std::slice::Iter<i32>,
    places: &HashMap<i32, usize>,
) -> Tree {
    if start == end {
        return None;
    }
    let mut node = TreeNode::new(*roots.next()?);
    let middle = places[&node.val];
    node.left = build(start, middle, roots, places);
    node.right = build(middle + 1, end, roots, places);
    Some(Rc::new(RefCell::new(node)))
}
