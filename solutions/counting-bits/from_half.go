// Without its last bit, a number is its half, which is already counted. So its
// count is that one, plus the last bit.
func countBits(n int) []int {
	counts := make([]int, n+1)
	for number := 1; number <= n; number++ {
		counts[number] = counts[number>>1] + (number & 1)
	}
	return counts
}
