// Always fill the blank with the fewest options: one option is no guess, and
// none ends the branch at once. Bit d of a mask says that digit d is in use.
type cell struct{ row, col, box int }

func solveSudoku(board [][]byte) {
	var rows, cols, boxes [9]uint

	options := func(at cell) uint {
		return 0b1111111110 &^ (rows[at.row] | cols[at.col] | boxes[at.box])
	}
	toggle := func(at cell, digit int) {
		rows[at.row] ^= 1 << digit
		cols[at.col] ^= 1 << digit
		boxes[at.box] ^= 1 << digit
	}

	var fill func(blanks []cell) bool
	fill = func(blanks []cell) bool {
		if len(blanks) == 0 {
			return true
		}
		best, fewest := 0, 9
		for i, at := range blanks {
			if choices := bits.OnesCount(options(at)); choices < fewest {
				best, fewest = i, choices
			}
		}
		blanks[0], blanks[best] = blanks[best], blanks[0]
		at := blanks[0]
		for free := options(at); free != 0; free &= free - 1 {
			digit := bits.TrailingZeros(free) // the lowest free digit
			toggle(at, digit)
			if fill(blanks[1:]) {
				board[at.row][at.col] = '0' + byte(digit)
				return true
			}
			toggle(at, digit)
		}
		return false
	}

	var blanks []cell
	for row, line := range board {
		for col, mark := range line {
			at := cell{row, col, row/3*3 + col/3}
			if mark == '.' {
				blanks = append(blanks, at)
			} else {
				toggle(at, int(mark-'0'))
			}
		}
	}
	fill(blanks)
}
