// A count is at most n, so it can be an index. The last place is never tied,
// so whole buckets add up to exactly k values.
func topKFrequent(nums []int, k int) []int {
	counts := map[int]int{}
	for _, value := range nums {
		counts[value]++
	}
	withCount := make([][]int, len(nums)+1)
	for value, count := range counts {
		withCount[count] = append(withCount[count], value)
	}

	top := make([]int, 0, k)
	for count := len(nums); len(top) < k; count-- {
		top = append(top, withCount[count]...)
	}
	return top
}
