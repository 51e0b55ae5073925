// For each length, keep the smallest number that ends a rising subsequence.
// These tails are sorted, so a binary search finds the one that a new number
// lowers. A number above them all makes a longer subsequence.
func lengthOfLIS(nums []int) int {
	var tails []int
	for _, num := range nums {
		place := sort.SearchInts(tails, num)
		if place == len(tails) {
			tails = append(tails, num)
		} else {
			tails[place] = num
		}
	}
	return len(tails)
}
