// The unread cells always form a rectangle. Read one of its sides, and move
// that bound in.
func spiralOrder(matrix [][]int) []int {
	top, bottom := 0, len(matrix)-1
	left, right := 0, len(matrix[0])-1
	order := make([]int, 0, len(matrix)*len(matrix[0]))
	for top <= bottom && left <= right {
		order = append(order, matrix[top][left:right+1]...)
		top++
		for row := top; row <= bottom; row++ {
			order = append(order, matrix[row][right])
		}
		right--
		if top > bottom || left > right {
			break
		}
		for column := right; column >= left; column-- {
			order = append(order, matrix[bottom][column])
		}
		bottom--
		for row := bottom; row >= top; row-- {
			order = append(order, matrix[row][left])
		}
		left++
	}
	return order
}
