// A quarter turn is a reflection in the main diagonal, and then one from left
// to right. Both only swap pairs of cells.
func rotate(matrix [][]int) {
	for row, cells := range matrix {
		for column := row + 1; column < len(matrix); column++ {
			below := matrix[column]
			cells[column], below[row] = below[row], cells[column]
		}
	}
	for _, cells := range matrix {
		slices.Reverse(cells)
	}
}
