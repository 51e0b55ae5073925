// A split ends in one digit from 1 to 9, or in two from 10 to 26. So its count
// comes from the counts one and two digits back.
func numDecodings(s string) int {
	twoBack, oneBack := 0, 1 // the empty prefix has one split
	previous := '0'
	for _, digit := range s {
		ways := 0
		if digit != '0' {
			ways = oneBack
		}
		if previous == '1' || previous == '2' && digit <= '6' {
			ways += twoBack
		}
		twoBack, oneBack, previous = oneBack, ways, digit
	}
	return oneBack
}
