// A depth-first search that looks before it steps. fits[i] tells from which
// cells the word could be finished, from letter i on, if cells could be reused.
// No other cell is worth trying. Cells are numbered row by row.
func exist(board [][]byte, word string) bool {
	var letters []byte
	for _, row := range board {
		letters = append(letters, row...)
	}
	wanted, last := []byte(word), len(word)-1
	supply, demand := count(letters), count(wanted)
	for _, letter := range wanted {
		if demand[letter] > supply[letter] {
			return false
		}
	}
	if supply[wanted[last]] < supply[wanted[0]] {
		slices.Reverse(wanted) // the rarer end has fewer places to start
	}

	near := neighbours(len(board), len(board[0]))
	fits := make([][]bool, len(wanted))
	for i := last; i >= 0; i-- {
		fits[i] = make([]bool, len(letters))
		fitsNext := func(to int) bool { return fits[i+1][to] }
		for cell, letter := range letters {
			fits[i][cell] = letter == wanted[i] &&
				(i == last || slices.ContainsFunc(near[cell], fitsNext))
		}
	}

	used := make([]bool, len(letters))
	var trace func(cell, i int) bool
	trace = func(cell, i int) bool {
		if used[cell] || !fits[i][cell] {
			return false
		}
		if i == last {
			return true
		}
		used[cell] = true
		for _, to := range near[cell] {
			if trace(to, i+1) {
				return true
			}
		}
		used[cell] = false
		return false
	}

	for cell := range letters {
		if trace(cell, 0) {
			return true
		}
	}
	return false
}

func count(letters []byte) [256]int {
	var counts [256]int
	for _, letter := range letters {
		counts[letter]++
	}
	return counts
}

func neighbours(rows, cols int) [][]int {
	near := make([][]int, rows*cols)
	for cell := range near {
		if cell%cols > 0 {
			near[cell] = append(near[cell], cell-1)
			near[cell-1] = append(near[cell-1], cell)
		}
		if cell >= cols {
			near[cell] = append(near[cell], cell-cols)
			near[cell-cols] = append(near[cell-cols], cell)
		}
	}
	return near
}
