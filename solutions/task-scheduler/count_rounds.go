// The commonest letter needs most - 1 rounds of n + 1 steps, and then a last
// round of the letters that tie with it. If the other tasks overflow the gaps,
// no step is idle.
func leastInterval(tasks []byte, n int) int {
	var counts [26]int
	for _, task := range tasks {
		counts[task-'A']++
	}
	most := slices.Max(counts[:])
	tied := 0
	for _, count := range counts {
		if count == most {
			tied++
		}
	}
	return max(len(tasks), (most-1)*(n+1)+tied)
}
