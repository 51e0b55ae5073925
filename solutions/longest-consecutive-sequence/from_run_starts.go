// Count a run only from its first number, which has no predecessor in the set.
// Going through the set, and not the list, tries each start once.
func longestConsecutive(nums []int) int {
	present := make(map[int]bool, len(nums))
	for _, value := range nums {
		present[value] = true
	}
	longest := 0
	for start := range present {
		if present[start-1] {
			continue
		}
		end := start + 1
		for present[end] {
			end++
		}
		longest = max(longest, end-start)
	}
	return longest
}
