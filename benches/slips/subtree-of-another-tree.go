func isSubtree(root *TreeNode, subRoot *TreeNode) bool {
	if root == nil {
		return false
	}
	if same(root, subRoot) {
		return true
	}
	return same(root.Left, subRoot) || same(root.Right, subRoot)
}

func same(a, b *TreeNode) bool {
	if a == nil && b == nil {
		return true
	}
	if a == nil || b == nil {
		return false
	}
	if a.Val != b.Val {
		return false
	}
	return same(a.Left, b.Left) && same(a.Right, b.Right)
}
