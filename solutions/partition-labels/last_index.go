// A piece must reach the last copy of each of its letters. Cut as soon as the
// walk has caught up with the farthest of those.
func partitionLabels(s string) []int {
	var last [26]int
	for at, letter := range s {
		last[letter-'a'] = at
	}
	var lengths []int
	start, end := 0, 0
	for at, letter := range s {
		end = max(end, last[letter-'a'])
		if at == end {
			lengths = append(lengths, end-start+1)
			start = end + 1
		}
	}
	return lengths
}
