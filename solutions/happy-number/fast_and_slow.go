// The steps always end in a cycle, where a fast walker catches a slow one.
// If n is happy, that cycle is just 1.
func isHappy(n int) bool {
	slow, fast := n, step(n)
	for slow != fast {
		slow, fast = step(slow), step(step(fast))
	}
	return slow == 1
}

func step(number int) int {
	total := 0
	for ; number > 0; number /= 10 {
		digit := number % 10
		total += digit * digit
	}
	return total
}
