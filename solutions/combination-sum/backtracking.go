// Pick numbers in rising order, so that each combination is built only once.
// A number stays on offer after it is picked, since it may repeat.
func combinationSum(candidates []int, target int) [][]int {
	slices.Sort(candidates)
	var picks []int
	var found [][]int

	var pick func(start, left int)
	pick = func(start, left int) {
		if left == 0 {
			found = append(found, slices.Clone(picks))
			return
		}
		for i := start; i < len(candidates); i++ {
			if candidates[i] > left {
				break // the rest are bigger still
			}
			picks = append(picks, candidates[i])
			pick(i, left-candidates[i])
			picks = picks[:len(picks)-1]
		}
	}

	pick(0, target)
	return found
}
