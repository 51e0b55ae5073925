// Merging two lists is easy. Merging them in pairs, round after round, keeps
// each node out of most of the merges.
func mergeKLists(lists []*ListNode) *ListNode {
	if len(lists) == 0 {
		return nil
	}
	// `lists` is the queue: two leave at the front, and one joins at the back.
	for len(lists) > 1 {
		lists = append(lists[2:], merge(lists[0], lists[1]))
	}
	return lists[0]
}

func merge(one, other *ListNode) *ListNode {
	dummy := &ListNode{}
	tail := dummy
	for one != nil && other != nil {
		if other.Val < one.Val {
			one, other = other, one
		}
		tail.Next = one
		tail, one = one, one.Next
	}
	if one != nil {
		tail.Next = one
	} else {
		tail.Next = other
	}
	return dummy.Next
}
