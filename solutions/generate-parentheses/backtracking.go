// Count the "(" and ")" still to be written. A ")" may come only while more of
// them are left, which means a pair is open. So no branch is a dead end.
func generateParenthesis(n int) []string {
	text := make([]byte, 2*n)
	var found []string

	// Each try overwrites the last, so there is nothing to take back.
	var grow func(opens, closes int)
	grow = func(opens, closes int) {
		if closes == 0 {
			found = append(found, string(text))
			return
		}
		at := len(text) - opens - closes
		if opens > 0 {
			text[at] = '('
			grow(opens-1, closes)
		}
		if closes > opens {
			text[at] = ')'
			grow(opens, closes-1)
		}
	}

	grow(n, n)
	return found
}
