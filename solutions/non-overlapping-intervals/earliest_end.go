// Of the intervals that still fit, the one that ends first leaves the most room
// for the rest. So it is always kept.
func eraseOverlapIntervals(intervals [][]int) int {
	slices.SortFunc(intervals, func(a, b []int) int {
		return cmp.Compare(a[1], b[1])
	})
	removed, freeFrom := 0, math.MinInt
	for _, interval := range intervals {
		if interval[0] >= freeFrom {
			freeFrom = interval[1]
		} else {
			removed++
		}
	}
	return removed
}
