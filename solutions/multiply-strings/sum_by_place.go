// The digits at i and j add their product to place i + j + 1. One pass of
// carries then leaves a single digit in each place.
func multiply(num1 string, num2 string) string {
	if num1 == "0" || num2 == "0" {
		return "0"
	}
	places := make([]int, len(num1)+len(num2))
	for i, one := range num1 {
		for j, other := range num2 {
			places[i+j+1] += int(one-'0') * int(other-'0')
		}
	}

	for at := len(places) - 1; at > 0; at-- {
		places[at-1] += places[at] / 10
		places[at] %= 10
	}
	product := make([]byte, len(places))
	for at, digit := range places {
		product[at] = byte('0' + digit)
	}
	return strings.TrimPrefix(string(product), "0")
}
