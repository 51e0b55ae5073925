package main

func maxArea(height []int) int {
	i, j := 0, len(height)-1
	most := 0
	for i < j {
		h := height[i]
		if height[j] < h {
			h = height[j]
		}
		if area := h * (j - i); area > most {
			most = area
		}
		if height[i] > height[j] {
			i++
		} else {
			j--
		}
	}
	return most
}
