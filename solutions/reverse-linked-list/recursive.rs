// Each call moves one node from the front of `rest` to the front of `done`.
impl Solution {
    pub fn reverse_list(head: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
        turn(head, None)
    }
}

fn turn(rest: Option<Box<ListNode>>, done: Option<Box<ListNode>>) -> Option<Box<ListNode>> {
    let Some(mut node) = rest else { return done };
    let following = std::mem::replace(&mut node.next, done);
    turn(following, Some(node))
}
