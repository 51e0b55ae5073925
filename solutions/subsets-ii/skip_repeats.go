// Two equal numbers tried in the same place lead to the same subsets. Sort,
// so that they are neighbours, and try only the first.
func subsetsWithDup(nums []int) [][]int {
	slices.Sort(nums)
	chosen := make([]int, 0, len(nums))
	var found [][]int

	var grow func(start int)
	grow = func(start int) {
		found = append(found, slices.Clone(chosen))
		for i := start; i < len(nums); i++ {
			if i > start && nums[i] == nums[i-1] {
				continue
			}
			chosen = append(chosen, nums[i])
			grow(i + 1)
			chosen = chosen[:len(chosen)-1]
		}
	}

	grow(0)
	return found
}
