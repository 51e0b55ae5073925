// A search sinks an island, and returns how many cells it sank. A later start
// on the same island finds only water.
func maxAreaOfIsland(grid [][]int) int {
	largest := 0
	for row := range grid {
		for col := range grid[row] {
			largest = max(largest, sink(grid, row, col))
		}
	}
	return largest
}

func sink(grid [][]int, row, col int) int {
	isInside := 0 <= row && row < len(grid) && 0 <= col && col < len(grid[0])
	if !isInside || grid[row][col] == 0 {
		return 0
	}
	grid[row][col] = 0
	return 1 + sink(grid, row-1, col) + sink(grid, row+1, col) +
		sink(grid, row, col-1) + sink(grid, row, col+1)
}
