// row - col is the same all along a "\" diagonal, and row + col along a "/"
// one. So three arrays of flags tell at once whether a square is attacked.
class Solution {
    private final List<List<String>> boards = new ArrayList<>();
    private char[][] board;
    private boolean[] columns, diagonals, antis;

    public List<List<String>> solveNQueens(int n) {
        board = new char[n][n];
        for (char[] line : board) Arrays.fill(line, '.');
        columns = new boolean[n];
        diagonals = new boolean[2 * n];
        antis = new boolean[2 * n];
        place(0, n);
        return boards;
    }

    private void place(int row, int n) {
        if (row == n) {
            List<String> rows = new ArrayList<>();
            for (char[] line : board) rows.add(new String(line));
            boards.add(rows);
            return;
        }
        for (int col = 0; col < n; col++) {
            // Adding n - 1 keeps row - col from going below zero.
            int diag = row - col + n - 1, anti = row + col;
            if (columns[col] || diagonals[diag] || antis[anti]) continue;
            board[row][col] = 'Q';
            columns[col] = diagonals[diag] = antis[anti] = true;
            place(row + 1, n);
            columns[col] = diagonals[diag] = antis[anti] = false;
            board[row][col] = '.';
        }
    }
}
