// Look at every cell. This makes no use of the order.
class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        for (int[] row : matrix) {
            for (int cell : row) {
                if (cell == target) return true;
            }
        }
        return false;
    }
}
