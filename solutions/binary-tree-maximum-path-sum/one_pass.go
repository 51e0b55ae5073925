// A node's gain is the most that a path from its parent can add by going down
// through it, or 0 by staying out. The best path with its top at a node is
// that node's value and both of its children's gains.
func maxPathSum(root *TreeNode) int {
	best := root.Val
	var gain func(node *TreeNode) int
	gain = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		left, right := gain(node.Left), gain(node.Right)
		best = max(best, left+node.Val+right)
		return max(0, node.Val+max(left, right))
	}
	gain(root)
	return best
}
