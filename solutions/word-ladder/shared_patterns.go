// Two words are neighbours if they look the same with one letter hidden. Group
// them by those patterns, and search breadth first through the groups.
func ladderLength(beginWord string, endWord string, wordList []string) int {
	groups := map[string][]string{}
	for _, word := range wordList {
		for at := range word {
			pattern := hide(word, at)
			groups[pattern] = append(groups[pattern], word)
		}
	}

	seen := map[string]bool{beginWord: true}
	level := []string{beginWord}
	for length := 1; len(level) > 0; length++ {
		var nextLevel []string
		for _, word := range level {
			if word == endWord {
				return length
			}
			for at := range word {
				pattern := hide(word, at)
				for _, other := range groups[pattern] {
					if !seen[other] {
						seen[other] = true
						nextLevel = append(nextLevel, other)
					}
				}
				delete(groups, pattern) // needed only once
			}
		}
		level = nextLevel
	}
	return 0
}

func hide(word string, at int) string {
	return word[:at] + "*" + word[at+1:]
}
