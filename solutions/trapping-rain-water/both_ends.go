// A wall is the tallest bar seen from one end. The lower wall sets the level
// on its own side, since the other side is known to be at least as high.
func trap(height []int) int {
	water, leftWall, rightWall := 0, 0, 0
	left, right := 0, len(height)-1
	for left < right {
		leftWall = max(leftWall, height[left])
		rightWall = max(rightWall, height[right])
		if leftWall < rightWall {
			water += leftWall - height[left]
			left++
		} else {
			water += rightWall - height[right]
			right--
		}
	}
	return water
}
