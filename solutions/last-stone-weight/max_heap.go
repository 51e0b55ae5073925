// A max-heap hands over the two heaviest stones, and finds the place for what
// is left of them.
func lastStoneWeight(stones []int) int {
	pile := maxHeap(stones)
	heap.Init(&pile)
	for len(pile) > 1 {
		heaviest := heap.Pop(&pile).(int)
		second := heap.Pop(&pile).(int)
		if heaviest != second {
			heap.Push(&pile, heaviest-second)
		}
	}
	if len(pile) == 0 {
		return 0
	}
	return pile[0]
}

// maxHeap has the five methods that container/heap needs to keep it in order.
type maxHeap []int

func (h maxHeap) Len() int           { return len(h) }
func (h maxHeap) Less(i, j int) bool { return h[i] > h[j] }
func (h maxHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *maxHeap) Push(item any)     { *h = append(*h, item.(int)) }

func (h *maxHeap) Pop() any {
	last := len(*h) - 1
	item := (*h)[last]
	*h = (*h)[:last]
	return item
}
