// Only a subtree with as many nodes as subRoot can be a copy of it. Such
// subtrees never overlap, so comparing all of them takes linear time.
func isSubtree(root *TreeNode, subRoot *TreeNode) bool {
	wanted, found := size(subRoot), false
	var search func(node *TreeNode) int // gives the subtree's size
	search = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		count := 1 + search(node.Left) + search(node.Right)
		if count == wanted && same(node, subRoot) {
			found = true
		}
		return count
	}
	search(root)
	return found
}

func size(node *TreeNode) int {
	if node == nil {
		return 0
	}
	return 1 + size(node.Left) + size(node.Right)
}

func same(one, other *TreeNode) bool {
	if one == nil || other == nil {
		return one == nil && other == nil
	}
	return one.Val == other.Val &&
		same(one.Left, other.Left) &&
		same(one.Right, other.Right)
}
