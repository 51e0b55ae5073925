// One queen per row. Before placing one, look at the board itself: up its
// column and up both diagonals.
func solveNQueens(n int) [][]string {
	board := make([][]byte, n)
	for row := range board {
		board[row] = []byte(strings.Repeat(".", n))
	}
	var boards [][]string

	var place func(row int)
	place = func(row int) {
		if row == n {
			boards = append(boards, draw(board))
			return
		}
		for col := 0; col < n; col++ {
			if isSafe(board, row, col) {
				board[row][col] = 'Q'
				place(row + 1)
				board[row][col] = '.'
			}
		}
	}

	place(0)
	return boards
}

// The rows below are still empty, so only those above can attack.
func isSafe(board [][]byte, row, col int) bool {
	for step := -1; step <= 1; step++ {
		r, c := row-1, col+step
		for r >= 0 && c >= 0 && c < len(board) {
			if board[r][c] == 'Q' {
				return false
			}
			r, c = r-1, c+step
		}
	}
	return true
}

func draw(board [][]byte) []string {
	rows := make([]string, len(board))
	for row, line := range board {
		rows[row] = string(line)
	}
	return rows
}
