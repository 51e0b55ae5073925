func wordBreak(s string, wordDict []string) bool {
	n := len(s)
	ok := make([]bool, n+1)
	ok[n] = true
	for i := n - 1; i >= 0; i-- {
		for _, w := range wordDict {
			end := i + len(w)
			if end <= n && s[i:end] == w {
				ok[i] = ok[end]
			}
		}
	}
	return ok[0]
}
