// The numbers before `place` are settled, and the rest are unused. Swap each
// unused one into that place, arrange the others, and swap it back.
func permute(nums []int) [][]int {
	var found [][]int

	var arrange func(place int)
	arrange = func(place int) {
		if place == len(nums) {
			found = append(found, slices.Clone(nums))
			return
		}
		for i := place; i < len(nums); i++ {
			nums[place], nums[i] = nums[i], nums[place]
			arrange(place + 1)
			nums[place], nums[i] = nums[i], nums[place]
		}
	}

	arrange(0)
	return found
}
