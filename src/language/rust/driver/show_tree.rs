fn show_tree(root: &Option<std::rc::Rc<std::cell::RefCell<TreeNode>>>) -> impl std::fmt::Debug {
    let (mut slots, mut values) = (vec![root.clone()], Vec::new());
    // The bound is for a tree with a cycle.
    while let Some(slot) = slots.get(values.len()).cloned().filter(|_| values.len() < 10_000) {
        values.push(slot.as_ref().map(|node| node.borrow().val));
        if let Some(node) = slot {
            slots.extend([node.borrow().left.clone(), node.borrow().right.clone()]);
        }
    }
    values.truncate(values.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
    values
}
