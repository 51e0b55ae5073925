// Keep moving the smaller front node to the end of the answer. When one list
// runs out, the rest of the other is in order already.
impl Solution {
    pub fn merge_two_lists(
        mut list1: Option<Box<ListNode>>,
        mut list2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        while let (Some(front1), Some(front2)) = (&list1, &list2) {
            let is_first = front1.val <= front2.val;
            let source = if is_first { &mut list1 } else { &mut list2 };
            let mut smaller = source.take().unwrap();
            *source = smaller.next.take();
            tail = tail.next.insert(smaller);
        }
        tail.next = list1.or(list2);
        dummy.next
    }
}
