// List a whole region before deciding: its last cell may be its way out.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public void solve(char[][] board) {
        int rows = board.length, cols = board[0].length;
        boolean[][] seen = new boolean[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (board[row][col] == 'O' && !seen[row][col]) settle(board, seen, row, col);
            }
        }
    }

    private void settle(char[][] board, boolean[][] seen, int startRow, int startCol) {
        int rows = board.length, cols = board[0].length;
        seen[startRow][startCol] = true;
        List<int[]> region = new ArrayList<>();
        region.add(new int[] {startRow, startCol});
        boolean isSurrounded = true;
        for (int at = 0; at < region.size(); at++) {  // the list grows as it is read
            int[] cell = region.get(at);
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) {
                    isSurrounded = false;
                } else if (board[r][c] == 'O' && !seen[r][c]) {
                    seen[r][c] = true;
                    region.add(new int[] {r, c});
                }
            }
        }
        if (isSurrounded) {
            for (int[] cell : region) board[cell[0]][cell[1]] = 'X';
        }
    }
}
