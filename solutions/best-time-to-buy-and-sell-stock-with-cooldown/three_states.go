// The best balance at the end of a day, in each of three states: holding a
// share, having sold one that day, and being free to buy. A sale reaches the
// free state a day late, which is the cooldown.
func maxProfit(prices []int) int {
	holding, sold, free := -prices[0], 0, 0
	for _, price := range prices {
		soldToday := holding + price
		holding = max(holding, free-price)
		free = max(free, sold)
		sold = soldToday
	}
	return max(sold, free)
}
