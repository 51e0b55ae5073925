impl Solution {
    pub fn is_valid(lists: Vec<Option<Box<ListNode>>>) -> bool {
        let nodes = lists
            .iter()
            .flat_map(|head| std::iter::successors(head.as_ref(), |node| node.next.as_ref()));
        nodes.count() <= 10_000
    }
}
