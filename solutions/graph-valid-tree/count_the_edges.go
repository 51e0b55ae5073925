// It takes n - 1 edges to connect n nodes. If just that many do, none is left
// over to make a cycle.
func validTree(n int, edges [][]int) bool {
	if len(edges) != n-1 {
		return false
	}
	neighbours := make([][]int, n)
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		neighbours[a] = append(neighbours[a], b)
		neighbours[b] = append(neighbours[b], a)
	}

	seen := make([]bool, n)
	seen[0] = true
	reached := []int{0} // grows as it is read
	for next := 0; next < len(reached); next++ {
		for _, other := range neighbours[reached[next]] {
			if !seen[other] {
				seen[other] = true
				reached = append(reached, other)
			}
		}
	}
	return len(reached) == n
}
