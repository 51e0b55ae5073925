// A node's ancestors leave it an open range of values. The first range is
// wider than an int, since a node may hold any int.
func isValidBST(root *TreeNode) bool {
	return fits(root, math.MinInt64, math.MaxInt64)
}

func fits(node *TreeNode, low, high int64) bool {
	if node == nil {
		return true
	}
	value := int64(node.Val)
	if value <= low || value >= high {
		return false
	}
	return fits(node.Left, low, value) && fits(node.Right, value, high)
}
