// One recursion does both jobs. It gives the height of a balanced subtree, and
// otherwise a mark that every ancestor passes on.
const unbalanced = -1

func isBalanced(root *TreeNode) bool {
	return height(root) != unbalanced
}

func height(node *TreeNode) int {
	if node == nil {
		return 0
	}
	left, right := height(node.Left), height(node.Right)
	if left == unbalanced || right == unbalanced {
		return unbalanced
	}
	if left > right+1 || right > left+1 {
		return unbalanced
	}
	return 1 + max(left, right)
}
