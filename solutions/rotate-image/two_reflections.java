// A quarter turn is a reflection in the main diagonal, and then one from left
// to right. Both only swap pairs of cells.
class Solution {
    public void rotate(int[][] matrix) {
        int side = matrix.length;
        for (int row = 0; row < side; row++) {
            for (int column = row + 1; column < side; column++) {
                int above = matrix[row][column];
                matrix[row][column] = matrix[column][row];
                matrix[column][row] = above;
            }
        }
        for (int[] cells : matrix) {
            for (int left = 0; left < side / 2; left++) {
                int right = side - 1 - left;
                int kept = cells[left];
                cells[left] = cells[right];
                cells[right] = kept;
            }
        }
    }
}
