// With n nodes between two pointers, the one behind stands just before the
// node to remove when the one ahead runs off the end.
func removeNthFromEnd(head *ListNode, n int) *ListNode {
	lead := head
	for range n {
		lead = lead.Next
	}

	dummy := &ListNode{Next: head}
	trail := dummy
	for lead != nil {
		lead, trail = lead.Next, trail.Next
	}
	trail.Next = trail.Next.Next
	return dummy.Next
}
