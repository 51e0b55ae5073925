// Land that is still there when the scan comes to it starts a new island.
// Sinking the whole island keeps it from being counted again.
func numIslands(grid [][]byte) int {
	islands := 0
	for row := range grid {
		for col := range grid[row] {
			if grid[row][col] == '1' {
				islands++
				sink(grid, row, col)
			}
		}
	}
	return islands
}

var steps = [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}

func sink(grid [][]byte, row, col int) {
	rows, cols := len(grid), len(grid[0])
	grid[row][col] = '0'
	queue := [][2]int{{row, col}}
	for len(queue) > 0 {
		cell := queue[0]
		queue = queue[1:]
		for _, step := range steps {
			r, c := cell[0]+step[0], cell[1]+step[1]
			if 0 <= r && r < rows && 0 <= c && c < cols && grid[r][c] == '1' {
				grid[r][c] = '0' // now, so that it is queued once
				queue = append(queue, [2]int{r, c})
			}
		}
	}
}
