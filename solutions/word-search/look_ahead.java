// A depth-first search that looks before it steps. fits[i] tells from which
// cells the word could be finished, from letter i on, if cells could be reused.
// No other cell is worth trying.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    // Both have a border, so that a step never leaves them.
    private boolean[][][] fits;
    private boolean[][] used;

    public boolean exist(char[][] board, String word) {
        int[] supply = new int[128];
        int[] demand = new int[128];
        for (char[] row : board) {
            for (char letter : row) supply[letter]++;
        }
        for (char letter : word.toCharArray()) {
            if (++demand[letter] > supply[letter]) return false;
        }
        int last = word.length() - 1;
        if (supply[word.charAt(last)] < supply[word.charAt(0)]) {
            // The rarer end has fewer places to start.
            word = new StringBuilder(word).reverse().toString();
        }

        int rows = board.length, cols = board[0].length;
        fits = new boolean[last + 1][rows + 2][cols + 2];
        for (int i = last; i >= 0; i--) {
            for (int r = 1; r <= rows; r++) {
                for (int c = 1; c <= cols; c++) {
                    fits[i][r][c] = board[r - 1][c - 1] == word.charAt(i)
                            && (i == last || touches(fits[i + 1], r, c));
                }
            }
        }

        used = new boolean[rows + 2][cols + 2];
        for (int r = 1; r <= rows; r++) {
            for (int c = 1; c <= cols; c++) {
                if (trace(r, c, 0)) return true;
            }
        }
        return false;
    }

    private boolean touches(boolean[][] at, int r, int c) {
        return at[r - 1][c] || at[r + 1][c] || at[r][c - 1] || at[r][c + 1];
    }

    private boolean trace(int r, int c, int i) {
        if (used[r][c] || !fits[i][r][c]) return false;
        if (i == fits.length - 1) return true;
        used[r][c] = true;
        for (int[] step : STEPS) {
            if (trace(r + step[0], c + step[1], i + 1)) return true;
        }
        used[r][c] = false;
        return false;
    }
}
