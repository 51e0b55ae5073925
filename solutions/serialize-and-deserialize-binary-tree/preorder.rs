// With a mark for each missing child, preorder fixes the tree: the reader
// always knows where a subtree ends.
use std::cell::RefCell;
use std::rc::Rc;

type Tree = Option<Rc<RefCell<TreeNode>>>;

#[derive(Default)]
pub struct Codec;

impl Codec {
    pub fn new() -> Self {
        Self
    }

    pub fn serialize(&self, root: Tree) -> String {
        let mut words = Vec::new();
        write(&root, &mut words);
        words.join(" ")
    }

    pub fn deserialize(&self, data: String) -> Tree {
        read(&mut data.split(' '))
    }
}

fn write(tree: &Tree, words: &mut Vec<String>) {
    let Some(node) = tree else { return words.push("#".to_string()) };
    let node = node.borrow();
    words.push(node.val.to_string());
    write(&node.left, words);
    write(&node.right, words);
}

fn read<'a>(words: &mut impl Iterator<Item = &'a str>) -> Tree {
    // The mark is no number, and so gives `None`.
    let val = words.next()?.parse().ok()?;
    let (left, right) = (read(words), read(words));
    Some(Rc::new(RefCell::new(TreeNode { val, left, right })))
}
