// Read each value as a link to that index. Two links lead to the repeated
// value, so it is where the path from index 0 enters a cycle.
func findDuplicate(nums []int) int {
	slow, fast := nums[0], nums[nums[0]]
	for slow != fast {
		slow, fast = nums[slow], nums[nums[fast]]
	}

	// From here and from the start, equal walks end on the entrance.
	entrance := 0
	for entrance != slow {
		entrance, slow = nums[entrance], nums[slow]
	}
	return entrance
}
