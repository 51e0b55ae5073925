// x ^ x is 0, and the order does not matter. So in the XOR of all the numbers
// the pairs cancel, and the single value is left.
func singleNumber(nums []int) int {
	single := 0
	for _, num := range nums {
		single ^= num
	}
	return single
}
