// row - col is the same all along a "\" diagonal, and row + col along a "/"
// one. So three arrays of flags tell at once whether a square is attacked.
func solveNQueens(n int) [][]string {
	board := make([][]byte, n)
	for row := range board {
		board[row] = []byte(strings.Repeat(".", n))
	}
	columns := make([]bool, n)
	diagonals := make([]bool, 2*n)
	antis := make([]bool, 2*n)
	var boards [][]string

	var place func(row int)
	place = func(row int) {
		if row == n {
			boards = append(boards, draw(board))
			return
		}
		for col := 0; col < n; col++ {
			// Adding n - 1 keeps row - col from going below zero.
			diag, anti := row-col+n-1, row+col
			if columns[col] || diagonals[diag] || antis[anti] {
				continue
			}
			board[row][col] = 'Q'
			columns[col], diagonals[diag], antis[anti] = true, true, true
			place(row + 1)
			columns[col], diagonals[diag], antis[anti] = false, false, false
			board[row][col] = '.'
		}
	}

	place(0)
	return boards
}

func draw(board [][]byte) []string {
	rows := make([]string, len(board))
	for row, line := range board {
		rows[row] = string(line)
	}
	return rows
}
