// Grow the window until no letter of t is missing, then shrink it until one is.
func minWindow(s string, t string) string {
	var needed [128]int // below zero where the window has copies to spare
	for _, letter := range t {
		needed[letter]++
	}

	missing, left, best := len(t), 0, ""
	for right, letter := range s {
		if needed[letter] > 0 {
			missing--
		}
		needed[letter]--
		for missing == 0 {
			if best == "" || right-left+1 < len(best) {
				best = s[left : right+1] // shares the bytes of s
			}
			needed[s[left]]++
			if needed[s[left]] > 0 {
				missing++
			}
			left++
		}
	}
	return best
}
