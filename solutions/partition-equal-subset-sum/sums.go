// One group must make half of the total, so track the sums that can be made.
// They are updated from high to low, so that no number is used twice.
func canPartition(nums []int) bool {
	total := 0
	for _, num := range nums {
		total += num
	}
	if total%2 == 1 {
		return false
	}
	half := total / 2
	canMake := make([]bool, half+1)
	canMake[0] = true
	for _, num := range nums {
		for target := half; target >= num; target-- {
			canMake[target] = canMake[target] || canMake[target-num]
		}
	}
	return canMake[half]
}
