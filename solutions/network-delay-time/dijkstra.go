// Arrivals leave the heap in order of time. So a node's first is its earliest,
// and the last node to have a first one gives the answer.
func networkDelayTime(times [][]int, n int, k int) int {
	links := make([][][]int, n+1)
	for _, link := range times {
		links[link[0]] = append(links[link[0]], link)
	}

	heard := map[int]bool{}
	arrivals := minHeap{{time: 0, node: k}}
	for len(arrivals) > 0 {
		earliest := heap.Pop(&arrivals).(arrival)
		if heard[earliest.node] {
			continue
		}
		heard[earliest.node] = true
		if len(heard) == n {
			return earliest.time
		}
		for _, link := range links[earliest.node] {
			heap.Push(&arrivals, arrival{earliest.time + link[2], link[1]})
		}
	}
	return -1
}

type arrival struct{ time, node int }

// minHeap has the five methods that container/heap needs to keep it in order.
type minHeap []arrival

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].time < h[j].time }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(item any)     { *h = append(*h, item.(arrival)) }

func (h *minHeap) Pop() any {
	last := len(*h) - 1
	item := (*h)[last]
	*h = (*h)[:last]
	return item
}
