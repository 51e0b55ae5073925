// Running dry rules out every start since the current one, as each was reached
// with fuel to spare or none. The start that is left works if there is enough
// gas in all.
func canCompleteCircuit(gas []int, cost []int) int {
	start, tank, total := 0, 0, 0
	for station := range gas {
		gain := gas[station] - cost[station]
		total += gain
		tank += gain
		if tank < 0 {
			start, tank = station+1, 0
		}
	}
	if total < 0 {
		return -1
	}
	return start
}
