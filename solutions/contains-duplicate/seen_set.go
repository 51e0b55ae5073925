// A value is a repeat if it is already in the set of those before it.
func containsDuplicate(nums []int) bool {
	seen := make(map[int]bool, len(nums))
	for _, value := range nums {
		if seen[value] {
			return true
		}
		seen[value] = true
	}
	return false
}
