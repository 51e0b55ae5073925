// Every route leaves the pool that you have reached by a cell on its rim. So
// the water must rise at least to the lowest of them: take that one next.
func swimInWater(grid [][]int) int {
	side := len(grid)
	var rim minHeap
	seen := make([]bool, side*side)
	reach := func(row, col int) {
		isInside := 0 <= row && row < side && 0 <= col && col < side
		if isInside && !seen[row*side+col] {
			seen[row*side+col] = true
			heap.Push(&rim, cell{grid[row][col], row, col})
		}
	}

	reach(0, 0)
	level := 0
	for {
		lowest := heap.Pop(&rim).(cell)
		level = max(level, lowest.height)
		row, col := lowest.row, lowest.col
		if row == side-1 && col == side-1 {
			return level
		}
		reach(row-1, col)
		reach(row+1, col)
		reach(row, col-1)
		reach(row, col+1)
	}
}

type cell struct{ height, row, col int }

// minHeap has the five methods that container/heap needs to keep it in order.
type minHeap []cell

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].height < h[j].height }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(item any)     { *h = append(*h, item.(cell)) }

func (h *minHeap) Pop() any {
	last := len(*h) - 1
	item := (*h)[last]
	*h = (*h)[:last]
	return item
}
