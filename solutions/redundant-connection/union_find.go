// The cycle's last edge is the first whose ends are already in one group. Each
// group is a tree of parents, and is known by its root.
func findRedundantConnection(edges [][]int) []int {
	parent := make([]int, len(edges)+1)
	size := make([]int, len(edges)+1)
	for node := range parent {
		parent[node], size[node] = node, 1
	}
	root := func(node int) int {
		for parent[node] != node {
			parent[node] = parent[parent[node]] // halves the path
			node = parent[node]
		}
		return node
	}

	for _, edge := range edges {
		small, large := root(edge[0]), root(edge[1])
		if small == large {
			return edge
		}
		if size[small] > size[large] {
			small, large = large, small
		}
		parent[small] = large
		size[large] += size[small]
	}
	return nil // not reached: there is always a cycle
}
