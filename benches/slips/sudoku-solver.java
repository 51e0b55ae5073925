class Solution {
    boolean[][] rows = new boolean[9][10];
    boolean[][] cols = new boolean[9][10];
    boolean[][] boxes = new boolean[9][10];

    public void solveSudoku(char[][] board) {
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (board[r][c] == '.') continue;
                int d = board[r][c] - '0';
                rows[r][d] = true;
                cols[c][d] = true;
                boxes[r / 3 * 3 + c / 3][d] = true;
            }
        }
        fill(board, 0);
    }

    private boolean fill(char[][] board, int pos) {
        if (pos == 81) return true;
        int r = pos / 9, c = pos % 9;
        if (board[r][c] != '.') return fill(board, pos + 1);
        int b = r / 3 * 3 + c / 3;
        for (int d = 1; d <= 9; d++) {
            if (rows[r][d] || cols[c][d] || boxes[b][d]) continue;
            board[r][c] = (char) ('0' + d);
            rows[r][d] = true;
            cols[c][d] = true;
            boxes[b][d] = true;
            if (fill(board, pos + 1)) return true;
            board[r][c] = '.';
            rows[r][d] = false;
            cols[c][d] = false;
        }
        return false;
    }
}
