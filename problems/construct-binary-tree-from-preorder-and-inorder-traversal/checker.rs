use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn check(preorder: Vec<i32>, inorder: Vec<i32>, answer: Tree, _expected: Tree) -> String {
        let (mut own_preorder, mut own_inorder) = (Vec::new(), Vec::new());
        let (mut place, mut above) = (answer, Vec::new());
        loop {
            if let Some(node) = place {
                own_preorder.push(node.borrow().val);
                place = node.borrow().left.clone();
                above.push(node);
            } else if let Some(node) = above.pop() {
                own_inorder.push(node.borrow().val);
                place = node.borrow().right.clone();
            } else {
                break;
            }
        }
        if own_preorder.len() != preorder.len() {
            return format!("the tree's size is {}, not {}", own_preorder.len(), preorder.len());
        }
        let fault = |name: &str, own: &[i32], given: &[i32]| {
            let at = own.iter().zip(given).position(|(a, b)| a != b)?;
            Some(format!(
                "its {name} has {} at index {at}, where `{name}` has {}",
                own[at], given[at]
            ))
        };
        fault("preorder", &own_preorder, &preorder)
            .or_else(|| fault("inorder", &own_inorder, &inorder))
            .unwrap_or_default()
    }
}
