// A search marks one whole component. So each node that no earlier search has
// marked is the first of a new one.
func countComponents(n int, edges [][]int) int {
	neighbours := make([][]int, n)
	for _, edge := range edges {
		a, b := edge[0], edge[1]
		neighbours[a] = append(neighbours[a], b)
		neighbours[b] = append(neighbours[b], a)
	}

	seen := make([]bool, n)
	components := 0
	for first := range neighbours {
		if seen[first] {
			continue
		}
		components++
		seen[first] = true
		for stack := []int{first}; len(stack) > 0; {
			node := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			for _, other := range neighbours[node] {
				if !seen[other] {
					seen[other] = true
					stack = append(stack, other)
				}
			}
		}
	}
	return components
}
