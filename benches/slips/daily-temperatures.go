func dailyTemperatures(temperatures []int) []int {
	wait := make([]int, len(temperatures))
	stack := []int{}

	for day, temp := range temperatures {
		if len(stack) > 0 && temperatures[stack[len(stack)-1]] < temp {
			prev := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			wait[prev] = day - prev
		}
		stack = append(stack, day)
	}

	return wait
}
