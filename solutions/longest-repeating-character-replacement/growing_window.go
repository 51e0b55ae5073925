// A window costs its length less the count of its commonest letter. Only a new
// highest count can afford a longer one, so until then the window just slides.
func characterReplacement(s string, k int) int {
	var counts [26]int
	left, highest := 0, 0
	for right, letter := range s {
		counts[letter-'A']++
		highest = max(highest, counts[letter-'A'])
		if right-left+1-highest > k {
			counts[s[left]-'A']--
			left++
		}
	}
	return len(s) - left
}
