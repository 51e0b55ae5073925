// A list cannot be walked backwards, but a deque of its nodes can be emptied
// from both ends.
use std::collections::VecDeque;

impl Solution {
    pub fn reorder_list(head: &mut Option<Box<ListNode>>) {
        let (mut waiting, mut rest) = (VecDeque::new(), head.take());
        while let Some(mut node) = rest {
            rest = node.next.take();
            waiting.push_back(node);
        }

        let (mut tail, mut from_back) = (head, false);
        while let Some(node) = if from_back { waiting.pop_back() } else { waiting.pop_front() } {
            tail = &mut tail.insert(node).next;
            from_back = !from_back;
        }
    }
}
