// The drop is in one half at most, so the other is in order. The ends of that
// half show whether the target can be in it.
func search(nums []int, target int) int {
	low, high := 0, len(nums)-1
	for low <= high {
		middle := low + (high-low)/2
		if nums[middle] == target {
			return middle
		}
		var goLeft bool
		if nums[low] <= nums[middle] { // the left half is in order
			goLeft = nums[low] <= target && target < nums[middle]
		} else {
			goLeft = !(nums[middle] < target && target <= nums[high])
		}
		if goLeft {
			high = middle - 1
		} else {
			low = middle + 1
		}
	}
	return -1
}
