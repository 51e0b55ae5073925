// Of all the values above a node only the largest matters, so each call hands
// that one down to its children.
func goodNodes(root *TreeNode) int {
	return count(root, root.Val)
}

func count(node *TreeNode, largest int) int {
	if node == nil {
		return 0
	}
	good := 0
	if node.Val >= largest {
		good, largest = 1, node.Val
	}
	return good + count(node.Left, largest) + count(node.Right, largest)
}
