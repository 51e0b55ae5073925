// Move the last digit of x to the end of the result, and test before each
// multiplication. A tenth digit is the first of x, so 1 or 2, and cannot be
// what takes the result over the limit.
func reverse(x int) int {
	var mirrored int32
	for rest := int32(x); rest != 0; rest /= 10 {
		if mirrored > math.MaxInt32/10 || mirrored < math.MinInt32/10 {
			return 0
		}
		mirrored = mirrored*10 + rest%10 // the digit has the sign of x
	}
	return int(mirrored)
}
