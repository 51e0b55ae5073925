// Choose a value for each place, not a position in nums. Equal numbers are
// then a single choice, and no permutation is built twice.
func permuteUnique(nums []int) [][]int {
	var values []int // each value once
	var left []int   // the unused copies of each
	slices.Sort(nums)
	for i, num := range nums {
		if i == 0 || num != nums[i-1] {
			values, left = append(values, num), append(left, 0)
		}
		left[len(left)-1]++
	}
	var order []int
	var found [][]int

	var arrange func()
	arrange = func() {
		if len(order) == len(nums) {
			found = append(found, slices.Clone(order))
			return
		}
		for i, value := range values {
			if left[i] == 0 {
				continue
			}
			left[i]--
			order = append(order, value)
			arrange()
			order = order[:len(order)-1]
			left[i]++
		}
	}

	arrange()
	return found
}
