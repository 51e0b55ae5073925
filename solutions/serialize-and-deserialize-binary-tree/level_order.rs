// In level order with a mark for each gap, the children of the nodes follow
// the root two by two.
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

#[derive(Default)]
pub struct Codec;

impl Codec {
    pub fn new() -> Self {
        Self
    }

    pub fn serialize(&self, root: Option<Rc<RefCell<TreeNode>>>) -> String {
        let (mut words, mut waiting) = (Vec::new(), VecDeque::from([root]));
        while let Some(slot) = waiting.pop_front() {
            let Some(node) = slot else {
                words.push("#".to_string());
                continue;
            };
            let node = node.borrow();
            words.push(node.val.to_string());
            waiting.extend([node.left.clone(), node.right.clone()]);
        }
        words.join(" ")
    }

    pub fn deserialize(&self, data: String) -> Option<Rc<RefCell<TreeNode>>> {
        let make = |word: &str| Some(Rc::new(RefCell::new(TreeNode::new(word.parse().ok()?))));
        let slots: Vec<_> = data.split(' ').map(make).collect();
        for (node, children) in slots.iter().flatten().zip(slots[1..].chunks(2)) {
            node.borrow_mut().left = children[0].clone();
            node.borrow_mut().right = children[1].clone();
        }
        slots[0].clone()
    }
}
