// A negative number turns the smallest product into the largest. So carry
// both, for the subarrays that end at the current number.
func maxProduct(nums []int) int {
	best, largest, smallest := nums[0], 1, 1
	for _, num := range nums {
		fromLargest, fromSmallest := num*largest, num*smallest
		largest = max(num, fromLargest, fromSmallest)
		smallest = min(num, fromLargest, fromSmallest)
		best = max(best, largest)
	}
	return best
}
