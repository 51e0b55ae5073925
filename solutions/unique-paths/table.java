// A cell is entered from above or from the left, and both are filled before it.
// The top row and the first column keep their one path.
class Solution {
    public int uniquePaths(int m, int n) {
        int[][] paths = new int[m][n];
        for (int[] cells : paths) Arrays.fill(cells, 1);
        for (int row = 1; row < m; row++) {
            for (int column = 1; column < n; column++) {
                paths[row][column] = paths[row - 1][column] + paths[row][column - 1];
            }
        }
        return paths[m - 1][n - 1];
    }
}
