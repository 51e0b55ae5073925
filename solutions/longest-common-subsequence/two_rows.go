// A row holds the answers for one prefix of text1 and every prefix of text2.
// Equal last letters are paired; otherwise one of the two is dropped.
func longestCommonSubsequence(text1 string, text2 string) int {
	above := make([]int, len(text2)+1)
	row := make([]int, len(text2)+1)
	for _, letter := range text1 {
		for at, other := range text2 {
			if letter == other {
				row[at+1] = above[at] + 1
			} else {
				row[at+1] = max(above[at+1], row[at])
			}
		}
		above, row = row, above
	}
	return above[len(text2)]
}
