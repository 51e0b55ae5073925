// Every "O" looks for the border by itself. Capturing one at once does no harm,
// since the rest of its region has no way out either.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public void solve(char[][] board) {
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board[0].length; col++) {
                if (board[row][col] == 'O' && !escapes(board, row, col)) board[row][col] = 'X';
            }
        }
    }

    private boolean escapes(char[][] board, int startRow, int startCol) {
        int rows = board.length, cols = board[0].length;
        boolean[][] seen = new boolean[rows][cols];
        seen[startRow][startCol] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int row = cell[0], col = cell[1];
            if (row == 0 || row == rows - 1 || col == 0 || col == cols - 1) return true;
            for (int[] step : STEPS) {
                int r = row + step[0], c = col + step[1];
                if (board[r][c] == 'O' && !seen[r][c]) {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return false;
    }
}
