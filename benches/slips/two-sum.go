package main

func twoSum(nums []int, target int) []int {
	seen := make(map[int]int)
	for i, v := range nums {
		seen[v] = i
		if j, ok := seen[target-v]; ok {
			return []int{j, i}
		}
	}
	return nil
}
