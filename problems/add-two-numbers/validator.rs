impl Solution {
    pub fn is_valid(l1: Option<Box<ListNode>>, l2: Option<Box<ListNode>>) -> bool {
        [l1, l2].iter().all(|head| {
            let nodes = std::iter::successors(head.as_deref(), |node| node.next.as_deref());
            !matches!(nodes.skip(1).last(), Some(highest) if highest.val == 0)
        })
    }
}
