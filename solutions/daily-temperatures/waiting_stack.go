// Days wait on a stack for a warmer one. The coldest is on top, so today
// settles days from the top until it meets one that is as warm.
func dailyTemperatures(temperatures []int) []int {
	waits := make([]int, len(temperatures))
	var waiting []int
	for today, temperature := range temperatures {
		for len(waiting) > 0 {
			day := waiting[len(waiting)-1]
			if temperatures[day] >= temperature {
				break
			}
			waits[day] = today - day
			waiting = waiting[:len(waiting)-1]
		}
		waiting = append(waiting, today)
	}
	return waits
}
