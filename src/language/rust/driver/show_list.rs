fn show_list(list: &Option<Box<ListNode>>) -> Vec<i32> {
    std::iter::successors(list.as_ref(), |node| node.next.as_ref()).map(|node| node.val).collect()
}
