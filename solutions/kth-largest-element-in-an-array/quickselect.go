// Split the range into numbers larger than a random pivot, equal to it, and
// smaller. Go on only in the part that holds index k - 1. The equal ones are
// those from `first` to `last`.
func findKthLargest(nums []int, k int) int {
	low, high := 0, len(nums)-1
	for {
		pivot := nums[low+rand.Intn(high-low+1)]
		first, at, last := low, low, high
		for at <= last {
			switch {
			case nums[at] > pivot:
				nums[at], nums[first] = nums[first], nums[at]
				first++
				at++
			case nums[at] < pivot:
				nums[at], nums[last] = nums[last], nums[at]
				last--
			default:
				at++
			}
		}

		switch {
		case k-1 < first:
			high = first - 1
		case k-1 > last:
			low = last + 1
		default:
			return pivot
		}
	}
}
