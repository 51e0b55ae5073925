// A jump may fall short, so every index up to the farthest one is in reach.
// The walk is stuck only if it gets ahead of that.
func canJump(nums []int) bool {
	reach := 0
	for at, jump := range nums {
		if at > reach {
			return false
		}
		reach = max(reach, at+jump)
	}
	return true
}
