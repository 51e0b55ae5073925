// Search depth first from every cell. A cell is in use only while the current
// trace runs through it, so a trace that fails never blocks another.
func exist(board [][]byte, word string) bool {
	rows, cols := len(board), len(board[0])
	used := make([][]bool, rows)
	for r := range used {
		used[r] = make([]bool, cols)
	}

	var trace func(r, c, i int) bool
	trace = func(r, c, i int) bool {
		if r < 0 || r >= rows || c < 0 || c >= cols || used[r][c] || board[r][c] != word[i] {
			return false
		}
		if i == len(word)-1 {
			return true
		}
		used[r][c] = true
		found := trace(r-1, c, i+1) || trace(r+1, c, i+1) ||
			trace(r, c-1, i+1) || trace(r, c+1, i+1)
		used[r][c] = false
		return found
	}

	for r, row := range board {
		for c := range row {
			if trace(r, c, 0) {
				return true
			}
		}
	}
	return false
}
