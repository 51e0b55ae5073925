// A subtree is a range of inorder, from start up to but not including end.
// Preorder gives the roots in just the order in which they are needed, and a
// map says where each one cuts its range.
func buildTree(preorder []int, inorder []int) *TreeNode {
	places := make(map[int]int, len(inorder))
	for place, value := range inorder {
		places[value] = place
	}
	nextRoot := 0
	var build func(start, end int) *TreeNode
	build = func(start, end int) *TreeNode {
		if start == end {
			return nil
		}
		node := &TreeNode{Val: preorder[nextRoot]}
		nextRoot++
		middle := places[node.Val]
		node.Left = build(start, middle)
		node.Right = build(middle+1, end)
		return node
	}
	return build(0, len(inorder))
}
