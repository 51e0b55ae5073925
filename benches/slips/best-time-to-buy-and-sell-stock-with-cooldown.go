func maxProfit(prices []int) int {
	hold := 0
	sold := 0
	rest := 0
	for _, p := range prices[1:] {
		prevSold := sold
		sold = hold + p
		hold = bigger(hold, rest-p)
		rest = bigger(rest, prevSold)
	}
	return bigger(sold, rest)
}

func bigger(a, b int) int {
	if a > b {
		return a
	}
	return b
}
