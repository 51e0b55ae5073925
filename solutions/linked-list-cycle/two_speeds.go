// On a cycle the fast pointer gains one node a step, so it must land on the
// slow one. Without a cycle it reaches the end.
func hasCycle(head *ListNode) bool {
	slow, fast := head, head
	for fast != nil && fast.Next != nil {
		slow, fast = slow.Next, fast.Next.Next
		if slow == fast {
			return true
		}
	}
	return false
}
