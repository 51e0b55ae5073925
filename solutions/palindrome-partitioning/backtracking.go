// The first piece is any prefix that is a palindrome. Cut each one off in
// turn, and do the same with what is left.
func partition(s string) [][]string {
	var pieces []string
	var found [][]string

	var cut func(rest string)
	cut = func(rest string) {
		if rest == "" {
			found = append(found, slices.Clone(pieces))
			return
		}
		for end := 1; end <= len(rest); end++ {
			if isPalindrome(rest[:end]) {
				pieces = append(pieces, rest[:end])
				cut(rest[end:])
				pieces = pieces[:len(pieces)-1]
			}
		}
	}

	cut(s)
	return found
}

func isPalindrome(s string) bool {
	for i, j := 0, len(s)-1; i < j; i, j = i+1, j-1 {
		if s[i] != s[j] {
			return false
		}
	}
	return true
}
