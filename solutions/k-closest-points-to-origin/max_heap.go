// The heap holds the k closest points so far. The farthest of them is on top,
// ready to be dropped. Squared distances compare as the distances do.
func kClosest(points [][]int, k int) [][]int {
	var closest maxHeap
	for _, point := range points {
		heap.Push(&closest, point)
		if len(closest) > k {
			heap.Pop(&closest)
		}
	}
	return closest
}

func squared(point []int) int {
	return point[0]*point[0] + point[1]*point[1]
}

// maxHeap has the five methods that container/heap needs to keep it in order.
type maxHeap [][]int

func (h maxHeap) Len() int           { return len(h) }
func (h maxHeap) Less(i, j int) bool { return squared(h[i]) > squared(h[j]) }
func (h maxHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *maxHeap) Push(point any)    { *h = append(*h, point.([]int)) }

func (h *maxHeap) Pop() any {
	last := len(*h) - 1
	point := (*h)[last]
	*h = (*h)[:last]
	return point
}
