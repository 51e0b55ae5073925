// Only a cycle makes it impossible. A search has found one when it comes back
// to a course that is still on its path.
func canFinish(numCourses int, prerequisites [][]int) bool {
	const (
		unseen = iota
		onPath
		cleared
	)
	needs := make([][]int, numCourses)
	for _, pair := range prerequisites {
		needs[pair[0]] = append(needs[pair[0]], pair[1])
	}
	state := make([]int, numCourses)

	var canTake func(course int) bool
	canTake = func(course int) bool {
		if state[course] != unseen {
			return state[course] == cleared
		}
		state[course] = onPath
		for _, earlier := range needs[course] {
			if !canTake(earlier) {
				return false
			}
		}
		state[course] = cleared
		return true
	}

	for course := range needs {
		if !canTake(course) {
			return false
		}
	}
	return true
}
