impl Solution {
    pub fn check(
        _l1: Option<Box<ListNode>>,
        _l2: Option<Box<ListNode>>,
        answer: Option<Box<ListNode>>,
        expected: Option<Box<ListNode>>,
    ) -> String {
        let (digits, sum) = (values(&answer), values(&expected));
        match digits.iter().find(|digit| !(0..=9).contains(*digit)) {
            Some(value) => format!("a node holds {value}, which is not one digit"),
            // A list that lacks its last carry may end in 0 too, and that 0 is right.
            None if digits.len() > sum.len() && digits.ends_with(&[0]) => {
                "it ends in 0, which is a leading zero".into()
            }
            None if digits.len() != sum.len() => format!(
                "it needs a node for each digit of the sum: {}, not {}",
                sum.len(),
                digits.len()
            ),
            None => String::new(),
        }
    }
}

fn values(head: &Option<Box<ListNode>>) -> Vec<i32> {
    std::iter::successors(head.as_ref(), |node| node.next.as_ref()).map(|node| node.val).collect()
}
