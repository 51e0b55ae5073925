// Each digit is noted for its row, its column and its box. One that is already
// noted for any of the three is a clash.
func isValidSudoku(board [][]byte) bool {
	var inRow, inColumn, inBox [9][9]bool
	for row, cells := range board {
		for column, cell := range cells {
			if cell == '.' {
				continue
			}
			digit, box := cell-'1', row/3*3+column/3
			if inRow[row][digit] || inColumn[column][digit] || inBox[box][digit] {
				return false
			}
			inRow[row][digit] = true
			inColumn[column][digit] = true
			inBox[box][digit] = true
		}
	}
	return true
}
