// The top right cell is the largest of its row and the smallest of its column,
// so each comparison rules out one of the two.
class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int row = 0, column = matrix[0].length - 1;
        while (row < matrix.length && column >= 0) {
            int cell = matrix[row][column];
            if (cell == target) return true;
            if (cell < target) {
                row++;
            } else {
                column--;
            }
        }
        return false;
    }
}
