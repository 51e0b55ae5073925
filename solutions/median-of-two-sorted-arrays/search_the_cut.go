// Cut both arrays so that half of all the numbers lie before the cuts, and
// none of those is above one that lies after. The median is at the cuts.
func findMedianSortedArrays(nums1 []int, nums2 []int) float64 {
	if len(nums1) > len(nums2) {
		nums1, nums2 = nums2, nums1
	}
	total := len(nums1) + len(nums2)
	low, high := 0, len(nums1)
	for {
		cut := low + (high-low)/2
		left1, right1 := around(nums1, cut)
		left2, right2 := around(nums2, (total+1)/2-cut)
		switch {
		case left1 > right2:
			high = cut - 1
		case left2 > right1:
			low = cut + 1
		case total%2 == 1:
			return float64(max(left1, left2))
		default:
			return float64(max(left1, left2)+min(right1, right2)) / 2
		}
	}
}

func around(nums []int, cut int) (left, right int) {
	left, right = math.MinInt, math.MaxInt
	if cut > 0 {
		left = nums[cut-1]
	}
	if cut < len(nums) {
		right = nums[cut]
	}
	return left, right
}
