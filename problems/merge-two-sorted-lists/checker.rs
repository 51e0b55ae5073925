impl Solution {
    pub fn check(
        list1: Option<Box<ListNode>>,
        list2: Option<Box<ListNode>>,
        answer: Option<Box<ListNode>>,
        _expected: Option<Box<ListNode>>,
    ) -> String {
        fault([values(&list1), values(&list2)].concat(), &values(&answer)).unwrap_or_default()
    }
}

fn fault(mut given: Vec<i32>, merged: &[i32]) -> Option<String> {
    if let Some(&[before, after]) = merged.windows(2).find(|pair| pair[0] > pair[1]) {
        return Some(format!("{before} comes before {after}, so the list is not sorted"));
    }
    given.sort_unstable();
    let same = given.iter().zip(merged).take_while(|(a, b)| a == b).count();
    match (given.get(same), merged.get(same)) {
        (Some(lost), next) if next.is_none_or(|next| lost < next) => {
            Some(format!("a node with the value {lost} is left out"))
        }
        (_, extra) => Some(format!("it has {} more often than the lists do", extra?)),
    }
}

fn values(head: &Option<Box<ListNode>>) -> Vec<i32> {
    std::iter::successors(head.as_ref(), |node| node.next.as_ref()).map(|node| node.val).collect()
}
