use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

impl Solution {
    pub fn check(root: Tree, p: i32, q: i32, answer: i32, _expected: i32) -> String {
        let (to_p, to_q) = (path(&root, p), path(&root, q));
        for (path, end) in [(&to_p, p), (&to_q, q)] {
            if !path.contains(&answer) {
                return format!("{answer} is not an ancestor of {end}");
            }
        }
        match to_p.iter().zip(&to_q).take_while(|(a, b)| a == b).last() {
            Some((&lowest, _)) if lowest != answer => {
                format!("{answer} is an ancestor of both, but {lowest} is a lower one")
            }
            _ => String::new(),
        }
    }
}

fn path(root: &Tree, end: i32) -> Vec<i32> {
    let (mut place, mut path) = (root.clone(), Vec::new());
    while let Some(node) = place {
        let node = node.borrow();
        path.push(node.val);
        place = match end.cmp(&node.val) {
            std::cmp::Ordering::Less => node.left.clone(),
            std::cmp::Ordering::Equal => None,
            std::cmp::Ordering::Greater => node.right.clone(),
        };
    }
    path
}
