// Each value needs one particular partner. The map holds only earlier
// elements, so none can pair with itself.
func twoSum(nums []int, target int) []int {
	indexOf := make(map[int]int, len(nums))
	for index, value := range nums {
		if earlier, found := indexOf[target-value]; found {
			return []int{earlier, index}
		}
		indexOf[value] = index
	}
	return nil
}
