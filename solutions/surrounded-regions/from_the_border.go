// Mark each 'O' that the border can reach as safe ('S'). Any other is
// surrounded.
func solve(board [][]byte) {
	rows, cols := len(board), len(board[0])
	var stack [][2]int
	save := func(row, col int) {
		isInside := 0 <= row && row < rows && 0 <= col && col < cols
		if isInside && board[row][col] == 'O' {
			board[row][col] = 'S'
			stack = append(stack, [2]int{row, col})
		}
	}

	for row := 0; row < rows; row++ {
		save(row, 0)
		save(row, cols-1)
	}
	for col := 0; col < cols; col++ {
		save(0, col)
		save(rows-1, col)
	}
	for len(stack) > 0 {
		row, col := stack[len(stack)-1][0], stack[len(stack)-1][1]
		stack = stack[:len(stack)-1]
		save(row-1, col)
		save(row+1, col)
		save(row, col-1)
		save(row, col+1)
	}

	for _, line := range board {
		for col, cell := range line {
			if cell == 'S' {
				line[col] = 'O'
			} else {
				line[col] = 'X'
			}
		}
	}
}
