// If the target is there, it lies from `low` to `high`, both included. A look
// at the middle rules out half of that range.
func search(nums []int, target int) int {
	low, high := 0, len(nums)-1
	for low <= high {
		middle := low + (high-low)/2
		switch {
		case nums[middle] == target:
			return middle
		case nums[middle] < target:
			low = middle + 1
		default:
			high = middle - 1
		}
	}
	return -1
}
