// Grow one list, only ever with a number from further right. Each stage of
// that list is a subset, and there is just one way to reach it.
func subsets(nums []int) [][]int {
	chosen := make([]int, 0, len(nums))
	var found [][]int

	var grow func(start int)
	grow = func(start int) {
		found = append(found, slices.Clone(chosen))
		for i := start; i < len(nums); i++ {
			chosen = append(chosen, nums[i])
			grow(i + 1)
			chosen = chosen[:len(chosen)-1]
		}
	}

	grow(0)
	return found
}
