// Read inwards from both ends, stepping over what does not count. Each turn
// takes one step, so one bounds check is enough.
func isPalindrome(s string) bool {
	left, right := 0, len(s)-1
	for left < right {
		first, last := rune(s[left]), rune(s[right])
		switch {
		case !unicode.IsLetter(first) && !unicode.IsDigit(first):
			left++
		case !unicode.IsLetter(last) && !unicode.IsDigit(last):
			right--
		case unicode.ToLower(first) != unicode.ToLower(last):
			return false
		default:
			left++
			right--
		}
	}
	return true
}
