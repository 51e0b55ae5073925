// With every gate queued at the start, cells leave the queue in order of their
// distance to the nearest one. So a room's first number is its last.
func wallsAndGates(rooms [][]int) {
	const gate, room = 0, math.MaxInt32
	rows, cols := len(rooms), len(rooms[0])
	var queue [][2]int
	for row, line := range rooms {
		for col, cell := range line {
			if cell == gate {
				queue = append(queue, [2]int{row, col})
			}
		}
	}

	for ; len(queue) > 0; queue = queue[1:] {
		row, col := queue[0][0], queue[0][1]
		for _, step := range [4][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			r, c := row+step[0], col+step[1]
			if 0 <= r && r < rows && 0 <= c && c < cols && rooms[r][c] == room {
				rooms[r][c] = rooms[row][col] + 1
				queue = append(queue, [2]int{r, c})
			}
		}
	}
}
