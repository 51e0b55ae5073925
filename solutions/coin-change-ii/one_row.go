// The kinds of coin come in one at a time, so no way is counted in two orders.
// Going up through the totals lets a coin be used again.
func change(amount int, coins []int) int {
	// A count may wrap round, but only one that is no part of the answer.
	ways := make([]int, amount+1)
	ways[0] = 1
	for _, coin := range coins {
		for total := coin; total <= amount; total++ {
			ways[total] += ways[total-coin]
		}
	}
	return ways[amount]
}
