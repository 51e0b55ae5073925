// a ^ b is the sum without its carries, and (a & b) << 1 is the carries. Add
// those two in the same way, until nothing is carried.
func getSum(a int, b int) int {
	for b != 0 {
		a, b = a^b, (a&b)<<1
	}
	return a
}
