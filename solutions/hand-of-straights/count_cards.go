// The smallest card that is left must begin a straight, and so must each of
// its copies. Take all those straights at once.
func isNStraightHand(hand []int, groupSize int) bool {
	left := map[int]int{}
	for _, card := range hand {
		left[card]++
	}
	slices.Sort(hand)
	for _, first := range hand {
		straights := left[first]
		if straights == 0 {
			continue
		}
		for card := first; card < first+groupSize; card++ {
			if left[card] < straights {
				return false
			}
			left[card] -= straights
		}
	}
	return true
}
