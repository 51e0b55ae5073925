// A merge never lowers a number, so a triplet that is above the target
// anywhere is useless. Any other can do no harm, so merge them all.
func mergeTriplets(triplets [][]int, target []int) bool {
	merged := make([]int, 3)
	for _, triplet := range triplets {
		isSafe := triplet[0] <= target[0] &&
			triplet[1] <= target[1] &&
			triplet[2] <= target[2]
		if !isSafe {
			continue
		}
		for place, number := range triplet {
			merged[place] = max(merged[place], number)
		}
	}
	return slices.Equal(merged, target)
}
