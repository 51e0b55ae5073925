// Each end frees a room for one later start, and it does not matter whose end
// it is. A start that finds no such end opens a room.
func minMeetingRooms(intervals [][]int) int {
	starts, ends := make([]int, len(intervals)), make([]int, len(intervals))
	for at, meeting := range intervals {
		starts[at], ends[at] = meeting[0], meeting[1]
	}
	slices.Sort(starts)
	slices.Sort(ends)

	rooms, nextEnd := 0, 0
	for _, start := range starts {
		if ends[nextEnd] <= start {
			nextEnd++
		} else {
			rooms++
		}
	}
	return rooms
}
