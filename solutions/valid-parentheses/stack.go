// Each opening bracket is owed its partner, and the latest is paid first.
func isValid(s string) bool {
	var owed []rune
	for _, bracket := range s {
		switch bracket {
		case '(':
			owed = append(owed, ')')
		case '[':
			owed = append(owed, ']')
		case '{':
			owed = append(owed, '}')
		default:
			if len(owed) == 0 || owed[len(owed)-1] != bracket {
				return false
			}
			owed = owed[:len(owed)-1]
		}
	}
	return len(owed) == 0
}
