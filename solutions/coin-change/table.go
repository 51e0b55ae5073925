// Some coin comes last. So the fewest coins for a total is one more than the
// fewest for that total less a coin, whichever coin makes it least.
func coinChange(coins []int, amount int) int {
	impossible := amount + 1 // more coins than any answer has
	fewest := make([]int, amount+1)
	for total := 1; total <= amount; total++ {
		fewest[total] = impossible
		for _, coin := range coins {
			if coin <= total {
				fewest[total] = min(fewest[total], fewest[total-coin]+1)
			}
		}
	}
	if fewest[amount] == impossible {
		return -1
	}
	return fewest[amount]
}
