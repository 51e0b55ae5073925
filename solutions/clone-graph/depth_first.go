// A copy goes into the map before its neighbours are copied, so a way back to
// it finds it there.
func cloneGraph(node *Node) *Node {
	if node == nil {
		return nil
	}
	copies := map[*Node]*Node{}

	var copyOf func(old *Node) *Node
	copyOf = func(old *Node) *Node {
		if clone, ok := copies[old]; ok {
			return clone
		}
		clone := &Node{Val: old.Val}
		copies[old] = clone
		for _, neighbor := range old.Neighbors {
			clone.Neighbors = append(clone.Neighbors, copyOf(neighbor))
		}
		return clone
	}

	return copyOf(node)
}
