func findOrder(numCourses int, prerequisites [][]int) []int {
	unlocks := make([][]int, numCourses)
	waiting := make([]int, numCourses)
	for _, p := range prerequisites {
		unlocks[p[1]] = append(unlocks[p[1]], p[0])
		waiting[p[0]]++
	}

	queue := []int{}
	for c, w := range waiting {
		if w == 0 {
			queue = append(queue, c)
		}
	}

	order := make([]int, numCourses)
	for len(queue) > 0 {
		c := queue[0]
		queue = queue[1:]
		order = append(order, c)
		for _, next := range unlocks[c] {
			waiting[next]--
			if waiting[next] == 0 {
				queue = append(queue, next)
			}
		}
	}
	if len(order) != numCourses {
		return []int{}
	}
	return order
}
