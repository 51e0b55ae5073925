// The first house or the last is left alone, and without it the ring is a
// straight row. So solve both rows, and take the better.
func rob(nums []int) int {
	if len(nums) == 1 {
		return nums[0]
	}
	return max(robRow(nums[:len(nums)-1]), robRow(nums[1:]))
}

func robRow(row []int) int {
	twoBack, oneBack := 0, 0
	for _, cash := range row {
		twoBack, oneBack = oneBack, max(oneBack, twoBack+cash)
	}
	return oneBack
}
