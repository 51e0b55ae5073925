// Add as on paper, from the units upwards. A list that has ended adds
// nothing, and a last carry makes a column of its own.
impl Solution {
    pub fn add_two_numbers(
        mut l1: Option<Box<ListNode>>,
        mut l2: Option<Box<ListNode>>,
    ) -> Option<Box<ListNode>> {
        let mut dummy = ListNode::new(0);
        let mut tail = &mut dummy;
        let mut carry = 0;
        while l1.is_some() || l2.is_some() || carry > 0 {
            let total = carry + take_digit(&mut l1) + take_digit(&mut l2);
            carry = total / 10;
            tail = tail.next.insert(Box::new(ListNode::new(total % 10)));
        }
        dummy.next
    }
}

fn take_digit(list: &mut Option<Box<ListNode>>) -> i32 {
    let Some(node) = list.take() else { return 0 };
    *list = node.next;
    node.val
}
