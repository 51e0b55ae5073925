// Read row after row, the cells are one sorted list. Search its positions,
// and turn each into a row and a column only to look at it.
func searchMatrix(matrix [][]int, target int) bool {
	width := len(matrix[0])
	low, high := 0, len(matrix)*width-1
	for low <= high {
		middle := low + (high-low)/2
		switch cell := matrix[middle/width][middle%width]; {
		case cell == target:
			return true
		case cell < target:
			low = middle + 1
		default:
			high = middle - 1
		}
	}
	return false
}
