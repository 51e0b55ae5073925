// The answer takes turns between the first half and the second half reversed.
func reorderList(head *ListNode) {
	middle, fast := head, head.Next
	for fast != nil && fast.Next != nil {
		middle, fast = middle.Next, fast.Next.Next
	}
	back := reverse(middle.Next)
	middle.Next = nil

	for front := head; back != nil; front = front.Next.Next {
		afterBack := back.Next
		back.Next = front.Next
		front.Next = back
		back = afterBack
	}
}

func reverse(rest *ListNode) *ListNode {
	var done *ListNode
	for rest != nil {
		following := rest.Next
		rest.Next = done
		done, rest = rest, following
	}
	return done
}
