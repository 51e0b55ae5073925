// Anagrams have the same count of each letter, so the counts name the group.
func groupAnagrams(strs []string) [][]string {
	groups := map[[26]int][]string{}
	for _, word := range strs {
		var counts [26]int
		for _, letter := range word {
			counts[letter-'a']++
		}
		groups[counts] = append(groups[counts], word)
	}

	answer := make([][]string, 0, len(groups))
	for _, group := range groups {
		answer = append(answer, group)
	}
	return answer
}
