// Look ahead to see that a group is full. Then reverse it onto what follows
// it, and link the node before it to its new first node.
impl Solution {
    pub fn reverse_k_group(head: Option<Box<ListNode>>, k: i32) -> Option<Box<ListNode>> {
        let mut dummy = ListNode::new(0);
        let (mut before, mut rest) = (&mut dummy, head);
        while has_group(rest.as_deref(), k as usize) {
            // A node has one owner, so the group is moved out of `rest`, and
            // what follows it is linked on later.
            for _ in 0..k {
                let mut node = rest?;
                rest = std::mem::replace(&mut node.next, before.next.take());
                before.next = Some(node);
            }
            for _ in 0..k {
                before = before.next.as_mut()?;
            }
        }
        before.next = rest;
        dummy.next
    }
}

fn has_group(first: Option<&ListNode>, k: usize) -> bool {
    let nodes = std::iter::successors(first, |node| node.next.as_deref());
    nodes.take(k).count() == k
}
