// Try each letter of one key, and spell the remaining keys after it. One
// buffer serves the whole search, and is copied only when it is full.
var keys = [...]string{
	"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz",
}

func letterCombinations(digits string) []string {
	if digits == "" {
		return nil
	}
	word := make([]byte, len(digits))
	var words []string

	var spell func(at int)
	spell = func(at int) {
		if at == len(digits) {
			words = append(words, string(word))
			return
		}
		for _, letter := range []byte(keys[digits[at]-'0']) {
			word[at] = letter
			spell(at + 1)
		}
	}

	spell(0)
	return words
}
