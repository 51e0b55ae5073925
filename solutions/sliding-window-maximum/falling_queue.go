// A number is of no more use once one as large comes after it. The rest fall
// from front to back, so the front is the largest of the window.
func maxSlidingWindow(nums []int, k int) []int {
	var indices []int
	largest := make([]int, 0, len(nums)-k+1)
	for right, number := range nums {
		for len(indices) > 0 && nums[indices[len(indices)-1]] <= number {
			indices = indices[:len(indices)-1]
		}
		indices = append(indices, right)
		if indices[0] == right-k {
			indices = indices[1:]
		}
		if right >= k-1 {
			largest = append(largest, nums[indices[0]])
		}
	}
	return largest
}
