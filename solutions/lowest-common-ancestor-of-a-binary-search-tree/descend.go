// The searches for the two values take the same way, until a node lies
// between them or is one of them.
func lowestCommonAncestor(root, p, q *TreeNode) *TreeNode {
	low, high := min(p.Val, q.Val), max(p.Val, q.Val)
	for {
		switch {
		case root.Val > high:
			root = root.Left
		case root.Val < low:
			root = root.Right
		default:
			return root
		}
	}
}
