// The heights on the stack rise. A popped bar's rectangle lies between the bar
// below it on the stack and the bar that pops it.
func largestRectangleArea(heights []int) int {
	var rising []int // indices
	largest := 0
	// A bar of height 0 after the last pops all that are left.
	for right, height := range slices.Concat(heights, []int{0}) {
		for len(rising) > 0 && heights[rising[len(rising)-1]] >= height {
			popped := heights[rising[len(rising)-1]]
			rising = rising[:len(rising)-1]
			left := 0
			if len(rising) > 0 {
				left = rising[len(rising)-1] + 1
			}
			largest = max(largest, popped*(right-left))
		}
		rising = append(rising, right)
	}
	return largest
}
