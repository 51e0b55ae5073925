// Bit c of a mask says that column c of the current row is attacked. A step
// down moves every diagonal attack one column sideways, which is a shift.
func solveNQueens(n int) [][]string {
	full := 1<<n - 1
	var queens []int // the column of the queen in each row so far
	var boards [][]string

	var place func(columns, diags, antis int)
	place = func(columns, diags, antis int) {
		if columns == full {
			boards = append(boards, draw(queens))
			return
		}
		free := full &^ (columns | diags | antis)
		for free != 0 {
			bit := free & -free // the lowest free column
			free ^= bit
			queens = append(queens, bits.TrailingZeros(uint(bit)))
			place(columns|bit, (diags|bit)<<1, (antis|bit)>>1)
			queens = queens[:len(queens)-1]
		}
	}

	place(0, 0, 0)
	return boards
}

func draw(queens []int) []string {
	dots := strings.Repeat(".", len(queens))
	rows := make([]string, len(queens))
	for row, col := range queens {
		rows[row] = dots[:col] + "Q" + dots[col+1:]
	}
	return rows
}
