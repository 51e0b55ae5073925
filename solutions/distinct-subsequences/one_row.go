// ways[k] counts the ways to spell the first k letters of t with the part of s
// read so far. Going backwards keeps one letter of s from being used twice.
func numDistinct(s string, t string) int {
	// A count may wrap round, but only one that is no part of the answer.
	ways := make([]int, len(t)+1)
	ways[0] = 1
	for _, letter := range []byte(s) {
		for at := len(t) - 1; at >= 0; at-- {
			if t[at] == letter {
				ways[at+1] += ways[at]
			}
		}
	}
	return ways[len(t)]
}
