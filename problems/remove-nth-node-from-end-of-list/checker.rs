impl Solution {
    pub fn check(
        head: Option<Box<ListNode>>,
        n: i32,
        answer: Option<Box<ListNode>>,
        _expected: Option<Box<ListNode>>,
    ) -> String {
        let (before, after) = (values(&head), values(&answer));
        if after.len() + 1 != before.len() {
            return format!(
                "exactly one node must go, which leaves {}, not {}",
                before.len() - 1,
                after.len()
            );
        }
        let is_without = |at: usize| before[..at] == after[..at] && before[at + 1..] == after[at..];
        if is_without(before.len() - n as usize) {
            return String::new();
        }
        match (0..before.len()).find(|&at| is_without(at)) {
            Some(at) => format!("it lacks node {} from the end, and n is {n}", before.len() - at),
            None => "the other nodes must keep their values and their order".into(),
        }
    }
}

fn values(head: &Option<Box<ListNode>>) -> Vec<i32> {
    std::iter::successors(head.as_ref(), |node| node.next.as_ref()).map(|node| node.val).collect()
}
