// A rising path cannot meet itself, so the longest one from a cell does not
// depend on the way there. Work it out once for each cell; 0 means not yet.
func longestIncreasingPath(matrix [][]int) int {
	rows, columns := len(matrix), len(matrix[0])
	steps := [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}
	lengths := make([][]int, rows)
	for row := range lengths {
		lengths[row] = make([]int, columns)
	}

	var climb func(row, column int) int
	climb = func(row, column int) int {
		if lengths[row][column] == 0 {
			onward := 0
			for _, step := range steps {
				r, c := row+step[0], column+step[1]
				isInside := r >= 0 && r < rows && c >= 0 && c < columns
				if isInside && matrix[r][c] > matrix[row][column] {
					onward = max(onward, climb(r, c))
				}
			}
			lengths[row][column] = onward + 1
		}
		return lengths[row][column]
	}

	longest := 0
	for row := range matrix {
		for column := range matrix[row] {
			longest = max(longest, climb(row, column))
		}
	}
	return longest
}
