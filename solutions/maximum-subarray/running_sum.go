// The best stretch that ends at a number extends the best one before it,
// unless that has a negative sum and is better dropped.
func maxSubArray(nums []int) int {
	best, endingHere := nums[0], 0
	for _, number := range nums {
		endingHere = max(endingHere, 0) + number
		best = max(best, endingHere)
	}
	return best
}
