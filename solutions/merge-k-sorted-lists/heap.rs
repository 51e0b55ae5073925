// The next node of the answer is always the smallest of the heads, which a
// heap finds in log k.
use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn merge_k_lists(mut lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        // The nodes stay in `lists`. The heap holds each head's value, and which list it is in.
        let mut heads: BinaryHeap<_> = (lists.iter().enumerate())
            .filter_map(|(number, head)| Some(Reverse((head.as_ref()?.val, number))))
            .collect();
        let mut merged = None;
        let mut tail = &mut merged;
        while let Some(Reverse((_, number))) = heads.pop() {
            let node = tail.insert(lists[number].take()?);
            lists[number] = node.next.take();
            if let Some(next) = &lists[number] {
                heads.push(Reverse((next.val, number)));
            }
            tail = &mut node.next;
        }
        merged
    }
}
