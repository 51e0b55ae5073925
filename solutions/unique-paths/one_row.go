// A cell is entered from above or from the left. Before it is updated, an
// entry still counts the paths to the cell above, so one row is enough.
func uniquePaths(m int, n int) int {
	paths := make([]int, n)
	for column := range paths {
		paths[column] = 1
	}
	for row := 1; row < m; row++ {
		for column := 1; column < n; column++ {
			paths[column] += paths[column-1]
		}
	}
	return paths[n-1]
}
