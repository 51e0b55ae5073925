// A place is reached if whole words spell the string up to it. From each such
// place, every piece that is a word reaches another.
func wordBreak(s string, wordDict []string) bool {
	isWord, longest := make(map[string]bool, len(wordDict)), 0
	for _, word := range wordDict {
		isWord[word] = true
		longest = max(longest, len(word))
	}

	isReached := make([]bool, len(s)+1)
	isReached[0] = true
	for start := range len(s) {
		if !isReached[start] {
			continue
		}
		for end := start + 1; end <= min(start+longest, len(s)); end++ {
			if isWord[s[start:end]] {
				isReached[end] = true
			}
		}
	}
	return isReached[len(s)]
}
