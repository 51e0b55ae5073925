// The indices and the length make up all of 0 to n. XOR them with the values,
// and every number comes twice and cancels, but for the missing one.
func missingNumber(nums []int) int {
	missing := len(nums)
	for index, num := range nums {
		missing ^= index ^ num
	}
	return missing
}
