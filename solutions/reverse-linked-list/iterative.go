// Take the nodes off the front one at a time, and push each onto the part
// that is already reversed.
func reverseList(head *ListNode) *ListNode {
	var done *ListNode
	for head != nil {
		following := head.Next
		head.Next = done
		done, head = head, following
	}
	return done
}
