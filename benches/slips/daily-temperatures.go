package main

func dailyTemperatures(temperatures []int) []int {
	wait := make([]int, len(temperatures))
	pending := []int{}
	for day, t := range temperatures {
		for len(pending) > 0 && temperatures[pending[len(pending)-1]] <= t {
			prev := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			wait[prev] = day - prev
		}
		pending = append(pending, day)
	}
	return wait
}
