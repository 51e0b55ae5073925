// The window never holds a repeat. When one arrives, the left edge jumps past
// the earlier copy.
func lengthOfLongestSubstring(s string) int {
	lastSeen := map[rune]int{}
	left, longest := 0, 0
	for right, character := range s {
		if earlier, ok := lastSeen[character]; ok {
			// A copy before the window must not pull the edge back.
			left = max(left, earlier+1)
		}
		lastSeen[character] = right
		longest = max(longest, right-left+1)
	}
	return longest
}
