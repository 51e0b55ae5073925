// A sale today earns most if the share was bought at the lowest price so far.
func maxProfit(prices []int) int {
	cheapest, best := prices[0], 0
	for _, price := range prices {
		cheapest = min(cheapest, price)
		best = max(best, price-cheapest)
	}
	return best
}
