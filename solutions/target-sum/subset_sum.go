// If the numbers with a plus add up to p, the result is p - (total - p). So
// count the subsets whose sum is (total + target) / 2. Going down through the
// sums uses each number at most once.
func findTargetSumWays(nums []int, target int) int {
	total := 0
	for _, number := range nums {
		total += number
	}
	if target > total || target < -total || (total+target)%2 != 0 {
		return 0
	}
	goal := (total + target) / 2
	ways := make([]int, goal+1)
	ways[0] = 1
	for _, number := range nums {
		for part := goal; part >= number; part-- {
			ways[part] += ways[part-number]
		}
	}
	return ways[goal]
}
