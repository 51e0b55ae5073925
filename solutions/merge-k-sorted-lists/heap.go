// The next node of the answer is always the smallest of the heads, which a
// heap finds in log k.
func mergeKLists(lists []*ListNode) *ListNode {
	var heads minHeap
	for _, head := range lists {
		if head != nil {
			heap.Push(&heads, head)
		}
	}
	dummy := &ListNode{}
	tail := dummy
	for len(heads) > 0 {
		tail.Next = heap.Pop(&heads).(*ListNode)
		tail = tail.Next
		if tail.Next != nil {
			heap.Push(&heads, tail.Next)
		}
	}
	return dummy.Next
}

// minHeap has the five methods that container/heap needs to keep it in order.
type minHeap []*ListNode

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].Val < h[j].Val }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(node any)     { *h = append(*h, node.(*ListNode)) }

func (h *minHeap) Pop() any {
	last := len(*h) - 1
	node := (*h)[last]
	*h = (*h)[:last]
	return node
}
