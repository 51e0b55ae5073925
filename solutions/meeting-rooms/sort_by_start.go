// In order of start, any clash shows between two neighbours.
func canAttendMeetings(intervals [][]int) bool {
	slices.SortFunc(intervals, func(a, b []int) int {
		return cmp.Compare(a[0], b[0])
	})
	for next := 1; next < len(intervals); next++ {
		if intervals[next][0] < intervals[next-1][1] {
			return false
		}
	}
	return true
}
