// Every palindrome grows from its centre, which is a character or the gap
// after one. Grow each as far as it goes, and keep the longest.
func longestPalindrome(s string) string {
	longest := ""
	grow := func(left, right int) {
		for left >= 0 && right < len(s) && s[left] == s[right] {
			left--
			right++
		}
		// Both pointers have gone one place too far. Slicing copies nothing.
		if found := s[left+1 : right]; len(found) > len(longest) {
			longest = found
		}
	}
	for centre := range len(s) {
		grow(centre, centre)
		grow(centre, centre+1)
	}
	return longest
}
