// The shorter wall can do no better with a nearer partner: the container would
// be narrower, and no deeper. So measure the pair, and drop that wall.
func maxArea(height []int) int {
	most := 0
	left, right := 0, len(height)-1
	for left < right {
		depth := min(height[left], height[right])
		most = max(most, (right-left)*depth)
		if height[left] < height[right] {
			left++
		} else {
			right--
		}
	}
	return most
}
