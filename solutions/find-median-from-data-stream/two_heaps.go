// No number in `lower` is larger than any in `upper`, and `lower` is as long
// or one longer. So the median is at their tops.
type MedianFinder struct {
	lower minHeap // negated, so that the largest is on top
	upper minHeap
}

func Constructor() MedianFinder {
	return MedianFinder{}
}

func (m *MedianFinder) AddNum(num int) {
	heap.Push(&m.lower, -num)
	heap.Push(&m.upper, -heap.Pop(&m.lower).(int))
	if len(m.upper) > len(m.lower) {
		heap.Push(&m.lower, -heap.Pop(&m.upper).(int))
	}
}

func (m *MedianFinder) FindMedian() float64 {
	if len(m.lower) > len(m.upper) {
		return float64(-m.lower[0])
	}
	return float64(m.upper[0]-m.lower[0]) / 2
}

// minHeap has the five methods that container/heap needs to keep it in order.
type minHeap []int

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i] < h[j] }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(item any)     { *h = append(*h, item.(int)) }

func (h *minHeap) Pop() any {
	last := len(*h) - 1
	item := (*h)[last]
	*h = (*h)[:last]
	return item
}
