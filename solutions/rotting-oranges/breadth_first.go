// Only the oranges that have just turned can spoil any more. They are the front
// of a breadth-first search, which moves one level a minute.
func orangesRotting(grid [][]int) int {
	const fresh, rotten = 1, 2
	rows, cols := len(grid), len(grid[0])
	var front [][2]int
	freshLeft := 0
	for row, line := range grid {
		for col, cell := range line {
			switch cell {
			case fresh:
				freshLeft++
			case rotten:
				front = append(front, [2]int{row, col})
			}
		}
	}

	minutes := 0
	for ; len(front) > 0 && freshLeft > 0; minutes++ {
		var turned [][2]int
		for _, cell := range front {
			for _, step := range [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
				r, c := cell[0]+step[0], cell[1]+step[1]
				isInside := 0 <= r && r < rows && 0 <= c && c < cols
				if isInside && grid[r][c] == fresh {
					grid[r][c] = rotten
					turned = append(turned, [2]int{r, c})
				}
			}
		}
		freshLeft -= len(turned)
		front = turned
	}
	if freshLeft > 0 {
		return -1
	}
	return minutes
}
