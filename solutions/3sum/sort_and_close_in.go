// Fix the least value, and close in on the other two from both ends. Trying
// each least and each middle value only once keeps repeats out.
func threeSum(nums []int) [][]int {
	slices.Sort(nums)
	var triplets [][]int
	for first, least := range nums {
		if least > 0 {
			break
		}
		if first > 0 && least == nums[first-1] {
			continue
		}
		left, right := first+1, len(nums)-1
		for left < right {
			switch sum := least + nums[left] + nums[right]; {
			case sum < 0:
				left++
			case sum > 0:
				right--
			default:
				middle := nums[left]
				triplets = append(triplets, []int{least, middle, nums[right]})
				for left < right && nums[left] == middle {
					left++
				}
			}
		}
	}
	return triplets
}
