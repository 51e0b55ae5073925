// Values wait on a stack. An operator replaces the top two with its result.
func evalRPN(tokens []string) int {
	var values []int
	for _, token := range tokens {
		if number, err := strconv.Atoi(token); err == nil {
			values = append(values, number)
			continue
		}
		left, right := values[len(values)-2], values[len(values)-1]
		values = values[:len(values)-2]
		switch token {
		case "+":
			values = append(values, left+right)
		case "-":
			values = append(values, left-right)
		case "*":
			values = append(values, left*right)
		default:
			values = append(values, left/right)
		}
	}
	return values[0]
}
