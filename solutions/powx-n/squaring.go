// Squaring the base halves the exponent. An odd exponent first moves one
// factor into the result.
func myPow(x float64, n int) float64 {
	base, exponent := x, n
	if n < 0 {
		base, exponent = 1/x, -n // an int has 64 bits, so this fits
	}
	result := 1.0
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			result *= base
		}
		base *= base
	}
	return result
}
