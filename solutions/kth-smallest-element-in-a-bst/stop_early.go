// The stack holds the ancestors that are still to be counted, with the
// smallest on top. So the kth node to be popped is the answer.
func kthSmallest(root *TreeNode, k int) int {
	var stack []*TreeNode
	node := root
	for {
		for ; node != nil; node = node.Left {
			stack = append(stack, node)
		}
		smallest := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		k--
		if k == 0 {
			return smallest.Val
		}
		node = smallest.Right
	}
}
