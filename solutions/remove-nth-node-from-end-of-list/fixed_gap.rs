// With n nodes between two pointers, the one behind stands just before the
// node to remove when the one ahead runs off the end.
impl Solution {
    pub fn remove_nth_from_end(head: Option<Box<ListNode>>, n: i32) -> Option<Box<ListNode>> {
        // Safe Rust cannot change a list while another pointer reads it. So
        // the lead runs first, and the trail then takes as many steps.
        let first = head.as_deref();
        let lead = std::iter::successors(first, |node| node.next.as_deref());
        let steps = lead.skip(n as usize).count();

        let mut dummy = ListNode { val: 0, next: head };
        let mut trail = &mut dummy;
        for _ in 0..steps {
            trail = trail.next.as_mut()?;
        }
        trail.next = trail.next.take()?.next;
        dummy.next
    }
}
