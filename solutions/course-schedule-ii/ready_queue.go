// A course is ready once all that it needs is taken. Those on a cycle wait
// for each other, and so never get into the order.
func findOrder(numCourses int, prerequisites [][]int) []int {
	opens := make([][]int, numCourses)
	waitsFor := make([]int, numCourses)
	for _, pair := range prerequisites {
		course, earlier := pair[0], pair[1]
		opens[earlier] = append(opens[earlier], course)
		waitsFor[course]++
	}

	order := make([]int, 0, numCourses)
	for course, count := range waitsFor {
		if count == 0 {
			order = append(order, course)
		}
	}
	// The slice grows as it is read, and so serves as the queue. A range loop
	// would stop at the length that it had at the start.
	for i := 0; i < len(order); i++ {
		for _, course := range opens[order[i]] {
			waitsFor[course]--
			if waitsFor[course] == 0 {
				order = append(order, course)
			}
		}
	}
	if len(order) < numCourses {
		return nil
	}
	return order
}
