// Each palindrome has one centre: a letter, or the gap after one. Moving out
// from a centre, every matching pair is one more palindrome.
func countSubstrings(s string) int {
	count := 0
	for centre := range len(s) {
		count += countAround(s, centre, centre)
		count += countAround(s, centre, centre+1)
	}
	return count
}

func countAround(s string, left, right int) int {
	count := 0
	for left >= 0 && right < len(s) && s[left] == s[right] {
		count++
		left--
		right++
	}
	return count
}
