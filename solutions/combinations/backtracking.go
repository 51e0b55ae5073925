// Pick numbers in rising order, so that each combination is built once.
// Never pick one so high that too few are left to finish.
func combine(n int, k int) [][]int {
	chosen := make([]int, 0, k)
	var found [][]int

	var pick func(start, needed int)
	pick = func(start, needed int) {
		if needed == 0 {
			found = append(found, slices.Clone(chosen))
			return
		}
		highest := n - needed + 1
		for num := start; num <= highest; num++ {
			chosen = append(chosen, num)
			pick(num+1, needed-1)
			chosen = chosen[:len(chosen)-1]
		}
	}

	pick(1, k)
	return found
}
