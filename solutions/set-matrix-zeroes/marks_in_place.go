// A 0 at the start of a row, or at the top of a column, marks it for clearing.
// The first row and column hold those marks, so they are cleared last.
func setZeroes(matrix [][]int) {
	top := matrix[0]
	clearTop := slices.Contains(top, 0)
	clearLeft := slices.ContainsFunc(matrix, func(cells []int) bool {
		return cells[0] == 0
	})

	for _, cells := range matrix[1:] {
		for column := 1; column < len(top); column++ {
			if cells[column] == 0 {
				cells[0], top[column] = 0, 0
			}
		}
	}
	for _, cells := range matrix[1:] {
		for column := 1; column < len(top); column++ {
			if cells[0] == 0 || top[column] == 0 {
				cells[column] = 0
			}
		}
	}

	if clearTop {
		clear(top)
	}
	if clearLeft {
		for _, cells := range matrix {
			cells[0] = 0
		}
	}
}
