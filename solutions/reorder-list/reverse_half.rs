// The answer takes turns between the first half and the second half reversed.
impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        // The borrow checker allows no second pointer beside a mutable one, so count.
        let length = std::iter::successors(head.as_ref(), |node| node.next.as_ref()).count();
        let mut middle = &mut *head;
        for _ in 0..length.div_ceil(2) {
            middle = &mut middle.as_mut().unwrap().next;
        }

        let (mut rest, mut back) = (middle.take(), None);
        while let Some(mut node) = rest {
            rest = std::mem::replace(&mut node.next, back);
            back = Some(node);
        }

        let mut front = head;
        while let (Some(before), Some(mut node)) = (front, back) {
            back = std::mem::replace(&mut node.next, before.next.take());
            front = &mut before.next.insert(node).next;
        }
    }
}
