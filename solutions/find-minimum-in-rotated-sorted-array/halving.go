// The smallest always lies from `low` to `high`. A middle that is above the
// right end comes before the drop, and any other comes after it.
func findMin(nums []int) int {
	low, high := 0, len(nums)-1
	for low < high {
		middle := low + (high-low)/2
		if nums[middle] > nums[high] {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return nums[low]
}
