// A row becomes a column, counted from the right. Reading from a copy means
// that no cell is overwritten before it is read.
class Solution {
    public void rotate(int[][] matrix) {
        int n = matrix.length;
        int[][] original = new int[n][];
        for (int row = 0; row < n; row++) original[row] = matrix[row].clone();
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                matrix[column][n - 1 - row] = original[row][column];
            }
        }
    }
}
