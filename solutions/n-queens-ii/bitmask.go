// Bit c of a mask says that column c of the current row is attacked. A step
// down moves every diagonal attack one column sideways, which is a shift.
func totalNQueens(n int) int {
	full := 1<<n - 1

	var completions func(columns, diags, antis int) int
	completions = func(columns, diags, antis int) int {
		if columns == full {
			return 1
		}
		count := 0
		free := full &^ (columns | diags | antis)
		for free != 0 {
			bit := free & -free // the lowest free column
			free ^= bit
			count += completions(columns|bit, (diags|bit)<<1, (antis|bit)>>1)
		}
		return count
	}

	return completions(0, 0, 0)
}
