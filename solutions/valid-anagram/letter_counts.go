// Count each letter up for s and down for t. Anagrams leave only zeros.
func isAnagram(s string, t string) bool {
	var surplus [26]int
	for _, letter := range s {
		surplus[letter-'a']++
	}
	for _, letter := range t {
		surplus[letter-'a']--
	}
	return surplus == [26]int{}
}
