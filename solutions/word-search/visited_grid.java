// Search depth first from every cell. A cell is in use only while the current
// trace runs through it, so a trace that fails never blocks another.
class Solution {
    private char[][] board;
    private String word;
    private boolean[][] used;

    public boolean exist(char[][] board, String word) {
        this.board = board;
        this.word = word;
        used = new boolean[board.length][board[0].length];
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                if (trace(r, c, 0)) return true;
            }
        }
        return false;
    }

    private boolean trace(int r, int c, int i) {
        if (r < 0 || r >= board.length || c < 0 || c >= board[0].length) return false;
        if (used[r][c] || board[r][c] != word.charAt(i)) return false;
        if (i == word.length() - 1) return true;
        used[r][c] = true;
        boolean found = trace(r - 1, c, i + 1) || trace(r + 1, c, i + 1)
                || trace(r, c - 1, i + 1) || trace(r, c + 1, i + 1);
        used[r][c] = false;
        return found;
    }
}
