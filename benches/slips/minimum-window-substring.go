func minWindow(s string, t string) string {
	need := map[byte]int{}
	for i := 0; i < len(t); i++ {
		need[t[i]]++
	}

	window := map[byte]int{}
	required := len(t)
	formed := 0
	bestStart, bestLen := 0, len(s)+1

	l := 0
	for r := 0; r < len(s); r++ {
		c := s[r]
		window[c]++
		if window[c] == need[c] {
			formed++
		}
		for formed == required {
			if r-l+1 < bestLen {
				bestStart, bestLen = l, r-l+1
			}
			out := s[l]
			window[out]--
			if window[out] < need[out] {
				formed--
			}
			l++
		}
	}

	if bestLen > len(s) {
		return ""
	}
	return s[bestStart : bestStart+bestLen]
}
