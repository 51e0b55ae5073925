impl Solution {
    pub fn is_valid(head: Option<Box<ListNode>>, n: i32) -> bool {
        std::iter::successors(head.as_deref(), |node| node.next.as_deref()).count() >= n as usize
    }
}
