// Take the queries in rising order. A heap holds the intervals that have begun,
// smallest on top, and one that has ended is dropped when it comes to the top.
func minInterval(intervals [][]int, queries []int) []int {
	slices.SortFunc(intervals, func(a, b []int) int {
		return cmp.Compare(a[0], b[0])
	})
	order := make([]int, len(queries))
	for at := range order {
		order[at] = at
	}
	slices.SortFunc(order, func(a, b int) int {
		return cmp.Compare(queries[a], queries[b])
	})

	var begun bySize
	sizes := make([]int, len(queries))
	for _, at := range order {
		for len(intervals) > 0 && intervals[0][0] <= queries[at] {
			left, right := intervals[0][0], intervals[0][1]
			heap.Push(&begun, entry{size: right - left + 1, right: right})
			intervals = intervals[1:]
		}
		for len(begun) > 0 && begun[0].right < queries[at] {
			heap.Pop(&begun)
		}
		sizes[at] = -1
		if len(begun) > 0 {
			sizes[at] = begun[0].size
		}
	}
	return sizes
}

type entry struct{ size, right int }

type bySize []entry

func (h bySize) Len() int           { return len(h) }
func (h bySize) Less(a, b int) bool { return h[a].size < h[b].size }
func (h bySize) Swap(a, b int)      { h[a], h[b] = h[b], h[a] }
func (h *bySize) Push(item any)     { *h = append(*h, item.(entry)) }

func (h *bySize) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
