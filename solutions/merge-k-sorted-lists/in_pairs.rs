// Merging two lists is easy. Merging them in pairs, round after round, keeps
// each node out of most of the merges.
use std::collections::VecDeque;

impl Solution {
    pub fn merge_k_lists(lists: Vec<Option<Box<ListNode>>>) -> Option<Box<ListNode>> {
        let mut waiting = VecDeque::from(lists);
        while waiting.len() > 1 {
            let merged = merge(waiting.pop_front()?, waiting.pop_front()?);
            waiting.push_back(merged);
        }
        waiting.pop_front()?
    }
}

fn merge(
    mut one: Option<Box<ListNode>>,
    mut other: Option<Box<ListNode>>,
) -> Option<Box<ListNode>> {
    let mut head = None;
    let mut tail = &mut head;
    while let (Some(a), Some(b)) = (&one, &other) {
        let smaller = if a.val <= b.val { &mut one } else { &mut other };
        let node = tail.insert(smaller.take()?);
        *smaller = node.next.take();
        tail = &mut node.next;
    }
    *tail = one.or(other);
    head
}
