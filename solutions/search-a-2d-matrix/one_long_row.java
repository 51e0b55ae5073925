// Read row after row, the cells are one sorted list. Search its positions,
// and turn each into a row and a column only to look at it.
class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int width = matrix[0].length;
        int low = 0, high = matrix.length * width - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            int cell = matrix[middle / width][middle % width];
            if (cell == target) return true;
            if (cell < target) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return false;
    }
}
