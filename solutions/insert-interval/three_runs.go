// Some intervals end before the new one, some meet it, and the rest start after
// it. The middle run is absorbed, and the other two are copied.
func insert(intervals [][]int, newInterval []int) [][]int {
	start, end := newInterval[0], newInterval[1]
	var merged [][]int
	at := 0
	for ; at < len(intervals) && intervals[at][1] < start; at++ {
		merged = append(merged, intervals[at])
	}
	for ; at < len(intervals) && intervals[at][0] <= end; at++ {
		start = min(start, intervals[at][0])
		end = max(end, intervals[at][1])
	}
	merged = append(merged, []int{start, end})
	return append(merged, intervals[at:]...)
}
