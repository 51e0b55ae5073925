func missingNumber(nums []int) int {
	n := len(nums)
	expected := n * (n + 1) / 2

	actual := 0
	for num := range nums {
		actual += num
	}

	return expected - actual
}
