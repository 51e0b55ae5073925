// The first pass writes the product of all that is before each index. The
// second multiplies it by the product of all that is after.
func productExceptSelf(nums []int) []int {
	products := make([]int, len(nums))
	before := 1
	for index, value := range nums {
		products[index] = before
		before *= value
	}

	after := 1
	for index := len(nums) - 1; index >= 0; index-- {
		products[index] *= after
		after *= nums[index]
	}
	return products
}
