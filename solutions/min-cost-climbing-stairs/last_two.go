// The cheapest way to stand on a step is its price plus the cheaper of the
// totals one and two steps back. The top is reached in the same way, for free.
func minCostClimbingStairs(cost []int) int {
	twoBack, oneBack := 0, 0
	for _, price := range cost {
		twoBack, oneBack = oneBack, price+min(twoBack, oneBack)
	}
	return min(twoBack, oneBack)
}
