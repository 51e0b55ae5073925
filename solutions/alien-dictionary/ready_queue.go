// Neighbouring words give one rule, at their first difference. Then write the
// letters that no rule holds back. Those on a cycle are never written.
func alienOrder(words []string) string {
	later := map[byte]map[byte]bool{}
	for _, word := range words {
		for _, letter := range []byte(word) {
			if later[letter] == nil {
				later[letter] = map[byte]bool{}
			}
		}
	}
	waitsFor := map[byte]int{}
	for at, second := range words[1:] {
		first := words[at]
		if strings.HasPrefix(second, first) {
			continue
		}
		if strings.HasPrefix(first, second) {
			return ""
		}
		place := 0
		for first[place] == second[place] {
			place++
		}
		if early, late := first[place], second[place]; !later[early][late] {
			later[early][late] = true
			waitsFor[late]++
		}
	}

	// The order serves as the queue: those from `next` onwards are ready.
	var order []byte
	for letter := range later {
		if waitsFor[letter] == 0 {
			order = append(order, letter)
		}
	}
	for next := 0; next < len(order); next++ {
		for letter := range later[order[next]] {
			waitsFor[letter]--
			if waitsFor[letter] == 0 {
				order = append(order, letter)
			}
		}
	}
	if len(order) < len(later) {
		return ""
	}
	return string(order)
}
