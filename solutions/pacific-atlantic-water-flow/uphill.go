// Water can run from a cell to an ocean exactly if you can climb from that
// ocean to the cell. So climb once from each, and keep what both reach.
func pacificAtlantic(heights [][]int) [][]int {
	pacific := climb(heights, 0, 0)
	atlantic := climb(heights, len(heights)-1, len(heights[0])-1)
	var both [][]int
	for row := range heights {
		for col := range heights[row] {
			if pacific[row][col] && atlantic[row][col] {
				both = append(both, []int{row, col})
			}
		}
	}
	return both
}

func climb(heights [][]int, shoreRow, shoreCol int) [][]bool {
	rows, cols := len(heights), len(heights[0])
	reached := make([][]bool, rows)
	for row := range reached {
		reached[row] = make([]bool, cols)
	}
	var stack [][2]int
	step := func(row, col, fromHeight int) {
		isInside := 0 <= row && row < rows && 0 <= col && col < cols
		if isInside && !reached[row][col] && heights[row][col] >= fromHeight {
			reached[row][col] = true
			stack = append(stack, [2]int{row, col})
		}
	}

	for col := 0; col < cols; col++ {
		step(shoreRow, col, 0)
	}
	for row := 0; row < rows; row++ {
		step(row, shoreCol, 0)
	}
	for len(stack) > 0 {
		row, col := stack[len(stack)-1][0], stack[len(stack)-1][1]
		stack = stack[:len(stack)-1]
		height := heights[row][col]
		step(row-1, col, height)
		step(row+1, col, height)
		step(row, col-1, height)
		step(row, col+1, height)
	}
	return reached
}
