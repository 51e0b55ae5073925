// Look ahead to see that a group is full. Then reverse it onto what follows
// it, and link the node before it to its new first node.
func reverseKGroup(head *ListNode, k int) *ListNode {
	dummy := &ListNode{Next: head}
	before := dummy
	for {
		first := before.Next
		after := first
		for range k {
			if after == nil {
				return dummy.Next
			}
			after = after.Next
		}

		done, node := after, first
		for node != after {
			following := node.Next
			node.Next = done
			done, node = node, following
		}
		before.Next = done
		before = first
	}
}
