// A rising path cannot meet itself, so the longest one from a cell does not
// depend on the way there. Work it out once for each cell; 0 means not yet.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int longestIncreasingPath(int[][] matrix) {
        int[][] lengths = new int[matrix.length][matrix[0].length];
        int longest = 0;
        for (int row = 0; row < matrix.length; row++) {
            for (int column = 0; column < matrix[0].length; column++) {
                int length = climb(matrix, lengths, row, column);
                longest = Math.max(longest, length);
            }
        }
        return longest;
    }

    private int climb(int[][] matrix, int[][] lengths, int row, int column) {
        if (lengths[row][column] > 0) return lengths[row][column];
        int rows = matrix.length, columns = matrix[0].length;
        int onward = 0;
        for (int[] step : STEPS) {
            int r = row + step[0], c = column + step[1];
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (matrix[r][c] > matrix[row][column]) {
                onward = Math.max(onward, climb(matrix, lengths, r, c));
            }
        }
        lengths[row][column] = onward + 1;
        return lengths[row][column];
    }
}
