// After r rounds, each price is the cheapest with at most r flights. A round
// reads only the prices of the one before, so it adds at most one flight.
func findCheapestPrice(n int, flights [][]int, src int, dst int, k int) int {
	const unreached = math.MaxInt
	price, before := make([]int, n), make([]int, n)
	for city := range price {
		price[city] = unreached
	}
	price[src] = 0

	for round := 0; round <= k; round++ {
		copy(before, price)
		for _, flight := range flights {
			from, to, fare := flight[0], flight[1], flight[2]
			if before[from] != unreached {
				price[to] = min(price[to], before[from]+fare)
			}
		}
	}
	if price[dst] == unreached {
		return -1
	}
	return price[dst]
}
