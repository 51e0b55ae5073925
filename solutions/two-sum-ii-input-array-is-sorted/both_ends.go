// If the two ends add up to too little, the left one is too small for any
// partner. If to too much, the right one is too large for any.
func twoSum(numbers []int, target int) []int {
	left, right := 0, len(numbers)-1
	for left < right {
		switch sum := numbers[left] + numbers[right]; {
		case sum < target:
			left++
		case sum > target:
			right--
		default:
			return []int{left + 1, right + 1}
		}
	}
	return nil
}
