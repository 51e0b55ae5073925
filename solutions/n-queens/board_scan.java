// One queen per row. Before placing one, look at the board itself: up its
// column and up both diagonals.
class Solution {
    private final List<List<String>> boards = new ArrayList<>();
    private char[][] board;

    public List<List<String>> solveNQueens(int n) {
        board = new char[n][n];
        for (char[] line : board) Arrays.fill(line, '.');
        place(0);
        return boards;
    }

    private void place(int row) {
        if (row == board.length) {
            List<String> rows = new ArrayList<>();
            for (char[] line : board) rows.add(new String(line));
            boards.add(rows);
            return;
        }
        for (int col = 0; col < board.length; col++) {
            if (isSafe(row, col)) {
                board[row][col] = 'Q';
                place(row + 1);
                board[row][col] = '.';
            }
        }
    }

    // The rows below are still empty, so only those above can attack.
    private boolean isSafe(int row, int col) {
        return isClear(row, col, 0) && isClear(row, col, -1) && isClear(row, col, 1);
    }

    private boolean isClear(int row, int col, int step) {
        int c = col + step;
        for (int r = row - 1; r >= 0 && c >= 0 && c < board.length; r--, c += step) {
            if (board[r][c] == 'Q') return false;
        }
        return true;
    }
}
