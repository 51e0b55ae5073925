// Only the k largest numbers matter. The smallest of them is the answer, and
// is also the next to be dropped.
type KthLargest struct {
	k       int
	largest minHeap
}

func Constructor(k int, nums []int) KthLargest {
	stream := KthLargest{k: k}
	for _, num := range nums {
		stream.Add(num)
	}
	return stream
}

func (s *KthLargest) Add(val int) int {
	heap.Push(&s.largest, val)
	if len(s.largest) > s.k {
		heap.Pop(&s.largest)
	}
	return s.largest[0]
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
