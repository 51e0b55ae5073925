// Mark each 'O' that the border can reach as safe ('S'). Any other is
// surrounded.
class Solution {
    public void solve(char[][] board) {
        int rows = board.length, cols = board[0].length;
        Deque<int[]> stack = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            save(board, row, 0, stack);
            save(board, row, cols - 1, stack);
        }
        for (int col = 0; col < cols; col++) {
            save(board, 0, col, stack);
            save(board, rows - 1, col, stack);
        }
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            int row = cell[0], col = cell[1];
            save(board, row - 1, col, stack);
            save(board, row + 1, col, stack);
            save(board, row, col - 1, stack);
            save(board, row, col + 1, stack);
        }

        for (char[] line : board) {
            for (int col = 0; col < cols; col++) {
                line[col] = line[col] == 'S' ? 'O' : 'X';
            }
        }
    }

    private void save(char[][] board, int row, int col, Deque<int[]> stack) {
        if (row < 0 || row >= board.length) return;
        if (col < 0 || col >= board[0].length || board[row][col] != 'O') return;
        board[row][col] = 'S';
        stack.push(new int[] {row, col});
    }
}
