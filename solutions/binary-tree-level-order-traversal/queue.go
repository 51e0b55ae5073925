// At the start of each round the queue holds exactly one level. Taking those
// nodes, and adding their children, leaves the next.
func levelOrder(root *TreeNode) [][]int {
	if root == nil {
		return nil
	}
	var levels [][]int
	waiting := []*TreeNode{root}
	for len(waiting) > 0 {
		values := make([]int, len(waiting))
		for place := range values {
			node := waiting[0]
			waiting = waiting[1:]
			values[place] = node.Val
			if node.Left != nil {
				waiting = append(waiting, node.Left)
			}
			if node.Right != nil {
				waiting = append(waiting, node.Right)
			}
		}
		levels = append(levels, values)
	}
	return levels
}
