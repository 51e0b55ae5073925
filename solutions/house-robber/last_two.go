// Skip a house and keep the best up to one back, or rob it and add its cash to
// the best up to two back.
func rob(nums []int) int {
	twoBack, oneBack := 0, 0
	for _, cash := range nums {
		twoBack, oneBack = oneBack, max(oneBack, twoBack+cash)
	}
	return oneBack
}
