// Take the nodes off the front one at a time, and push each onto the part
// that is already reversed.
impl Solution {
    pub fn reverse_list(mut head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        let mut done = None;
        while let Some(mut node) = head {
            head = node.next;
            node.next = done;
            done = Some(node);
        }
        done
    }
}
