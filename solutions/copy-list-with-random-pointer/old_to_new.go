// A `random` may lead to a node that has no copy yet. So make all the copies
// first, and the links after.
func copyRandomList(head *Node) *Node {
	copies := map[*Node]*Node{} // nil is not a key, so looking it up gives nil
	for old := head; old != nil; old = old.Next {
		copies[old] = &Node{Val: old.Val}
	}
	for old, clone := range copies {
		clone.Next = copies[old.Next]
		clone.Random = copies[old.Random]
	}
	return copies[head]
}
