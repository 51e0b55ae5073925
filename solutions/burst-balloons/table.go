// best[left][right] is the most for the balloons strictly between those two.
// The one that goes last has the two ends as its neighbours, and until then
// keeps its two sides apart.
func maxCoins(nums []int) int {
	values := slices.Concat([]int{1}, nums, []int{1})
	count := len(values)
	best := make([][]int, count)
	for left := range best {
		best[left] = make([]int, count)
	}
	for width := 2; width < count; width++ {
		for left := 0; left+width < count; left++ {
			right := left + width
			ends := values[left] * values[right]
			for last := left + 1; last < right; last++ {
				sides := best[left][last] + best[last][right]
				coins := sides + ends*values[last]
				best[left][right] = max(best[left][right], coins)
			}
		}
	}
	return best[0][count-1]
}
