// n & (n - 1) is n without its lowest 1. Count how often that can be done.
func hammingWeight(n int) int {
	count := 0
	for n != 0 {
		n &= n - 1
		count++
	}
	return count
}
