impl Solution {
    pub fn check(
        head: Option<Box<ListNode>>,
        k: i32,
        answer: Option<Box<ListNode>>,
        _expected: Option<Box<ListNode>>,
    ) -> String {
        let (before, after, k) = (values(&head), values(&answer), k as usize);
        if after.len() != before.len() {
            return format!(
                "every node must stay, and the length went from {} to {}",
                before.len(),
                after.len()
            );
        }
        let fault = |(at, (was, now)): (usize, (&[i32], &[i32]))| match was.len() == k {
            true => (!was.iter().rev().eq(now)).then(|| {
                format!("the group that starts at index {} is not reversed in its place", at * k)
            }),
            false => (was != now)
                .then(|| "the last nodes are fewer than k, and must keep their order".into()),
        };
        before.chunks(k).zip(after.chunks(k)).enumerate().find_map(fault).unwrap_or_default()
    }
}

fn values(head: &Option<Box<ListNode>>) -> Vec<i32> {
    std::iter::successors(head.as_ref(), |node| node.next.as_ref()).map(|node| node.val).collect()
}
