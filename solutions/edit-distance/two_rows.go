// A row holds the distances from one prefix of word1 to every prefix of word2.
// The diagonal is a replacement, the cell above a deletion, and the cell on
// the left an insertion.
func minDistance(word1 string, word2 string) int {
	above := make([]int, len(word2)+1)
	row := make([]int, len(word2)+1)
	for length := range above {
		above[length] = length
	}
	for _, letter := range word1 {
		row[0] = above[0] + 1
		for at, other := range word2 {
			if letter == other {
				row[at+1] = above[at]
			} else {
				row[at+1] = 1 + min(above[at], above[at+1], row[at])
			}
		}
		above, row = row, above
	}
	return above[len(word2)]
}
