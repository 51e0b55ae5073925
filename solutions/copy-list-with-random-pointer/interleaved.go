// With each copy right behind its original, the copy of any node is its
// `Next`, and no map is needed.
func copyRandomList(head *Node) *Node {
	if head == nil {
		return nil
	}
	for old := head; old != nil; old = old.Next.Next {
		old.Next = &Node{Val: old.Val, Next: old.Next}
	}
	for old := head; old != nil; old = old.Next.Next {
		if old.Random != nil {
			old.Next.Random = old.Random.Next
		}
	}

	// Each node, old or new, skips the one after it.
	firstCopy := head.Next
	for node := head; node.Next != nil; {
		after := node.Next
		node.Next = after.Next
		node = after
	}
	return firstCopy
}
