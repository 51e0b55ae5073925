// The longest path that bends at a node is as long as the heights of its two
// subtrees together. Return heights, and note that sum on the side.
func diameterOfBinaryTree(root *TreeNode) int {
	longest := 0
	var height func(node *TreeNode) int
	height = func(node *TreeNode) int {
		if node == nil {
			return 0
		}
		left, right := height(node.Left), height(node.Right)
		longest = max(longest, left+right)
		return 1 + max(left, right)
	}
	height(root)
	return longest
}
