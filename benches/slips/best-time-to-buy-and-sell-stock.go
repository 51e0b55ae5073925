func maxProfit(prices []int) int {
	buy, sell := 0, 1
	best := 0
	for sell < len(prices) {
		if prices[sell] > prices[buy] {
			profit := prices[sell] - prices[buy]
			if profit > best {
				best = profit
			}
		} else {
			buy++
		}
		sell++
	}
	return best
}
