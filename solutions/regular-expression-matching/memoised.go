// Does the rest of the pattern match the rest of the string? A starred symbol
// is skipped, or takes one letter and stays. Each pair of positions is decided
// only once.
func isMatch(s string, p string) bool {
	memo := map[[2]int]bool{}
	var matches func(at, place int) bool
	matches = func(at, place int) bool {
		if place == len(p) {
			return at == len(s)
		}
		key := [2]int{at, place}
		result, isKnown := memo[key]
		if isKnown {
			return result
		}
		fits := at < len(s) && (p[place] == s[at] || p[place] == '.')
		if place+1 < len(p) && p[place+1] == '*' {
			result = matches(at, place+2) || (fits && matches(at+1, place))
		} else {
			result = fits && matches(at+1, place+1)
		}
		memo[key] = result
		return result
	}
	return matches(0, 0)
}
