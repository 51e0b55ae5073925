// Fill the blanks from the top left, and go back when one has no digit left.
// Each row, column and box has a table of its digits, so a check is three look-ups.
class Solution {
    private final boolean[][] rows = new boolean[9][10];
    private final boolean[][] cols = new boolean[9][10];
    private final boolean[][] boxes = new boolean[9][10];
    private final List<int[]> blanks = new ArrayList<>();

    public void solveSudoku(char[][] board) {
        for (int r = 0; r < 9; r++) {
            for (int c = 0; c < 9; c++) {
                if (board[r][c] == '.') {
                    blanks.add(new int[] {r, c});
                } else {
                    int given = board[r][c] - '0';
                    rows[r][given] = cols[c][given] = boxes[r / 3 * 3 + c / 3][given] = true;
                }
            }
        }
        fill(board, 0);
    }

    private boolean fill(char[][] board, int at) {
        if (at == blanks.size()) return true;
        int r = blanks.get(at)[0], c = blanks.get(at)[1];
        boolean[] row = rows[r], col = cols[c], box = boxes[r / 3 * 3 + c / 3];
        for (int digit = 1; digit <= 9; digit++) {
            if (row[digit] || col[digit] || box[digit]) continue;
            row[digit] = col[digit] = box[digit] = true;
            if (fill(board, at + 1)) {
                board[r][c] = (char) ('0' + digit);
                return true;
            }
            row[digit] = col[digit] = box[digit] = false;
        }
        return false;
    }
}
