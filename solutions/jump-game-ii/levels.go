// The indices that need the same number of jumps form a stretch. To go past
// its end takes one more jump, which gets as far as any of them can reach.
func jump(nums []int) int {
	jumps, end, farthest := 0, 0, 0
	for at, length := range nums[:len(nums)-1] {
		farthest = max(farthest, at+length)
		if at == end {
			jumps++
			end = farthest
		}
	}
	return jumps
}
