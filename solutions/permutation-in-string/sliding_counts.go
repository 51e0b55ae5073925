// A window matches if its letter counts are those of s1. Each step lets one
// letter in and one out, so the counts are carried along.
func checkInclusion(s1 string, s2 string) bool {
	var wanted, window [26]int // arrays, unlike slices, compare with ==
	for _, letter := range s1 {
		wanted[letter-'a']++
	}

	for right, letter := range s2 {
		window[letter-'a']++
		if right >= len(s1) {
			window[s2[right-len(s1)]-'a']--
		}
		if window == wanted {
			return true
		}
	}
	return false
}
