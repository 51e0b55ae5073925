// The mirror image of a tree has the mirror images of its subtrees, on
// opposite sides.
func invertTree(root *TreeNode) *TreeNode {
	if root != nil {
		root.Left, root.Right = invertTree(root.Right), invertTree(root.Left)
	}
	return root
}
