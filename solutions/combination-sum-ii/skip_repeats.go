// Sorting puts equal values together. Only the first of them is tried for any
// one place in the combination, since the others would repeat its results.
func combinationSum2(candidates []int, target int) [][]int {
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
			if i > start && candidates[i] == candidates[i-1] {
				continue
			}
			picks = append(picks, candidates[i])
			pick(i+1, left-candidates[i])
			picks = picks[:len(picks)-1]
		}
	}

	pick(0, target)
	return found
}
