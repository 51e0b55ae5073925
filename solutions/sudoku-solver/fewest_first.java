// Always fill the blank with the fewest options: one option is no guess, and
// none ends the branch at once. Bit d of a mask says that digit d is in use.
class Solution {
    private final int[] rows = new int[9];
    private final int[] cols = new int[9];
    private final int[] boxes = new int[9];
    private final List<Integer> blanks = new ArrayList<>(); // as 9 * r + c

    public void solveSudoku(char[][] board) {
        for (int cell = 0; cell < 81; cell++) {
            char symbol = board[cell / 9][cell % 9];
            if (symbol == '.') blanks.add(cell);
            else toggle(cell, 1 << (symbol - '0'));
        }
        fill(board, 0);
    }

    private boolean fill(char[][] board, int done) {
        if (done == blanks.size()) return true;
        int best = done;
        for (int i = done + 1; i < blanks.size(); i++) {
            if (choices(blanks.get(i)) < choices(blanks.get(best))) best = i;
        }
        Collections.swap(blanks, done, best);
        int cell = blanks.get(done);
        for (int free = options(cell); free != 0; free &= free - 1) {
            int digit = Integer.numberOfTrailingZeros(free);
            toggle(cell, 1 << digit);
            if (fill(board, done + 1)) {
                board[cell / 9][cell % 9] = (char) ('0' + digit);
                return true;
            }
            toggle(cell, 1 << digit);
        }
        return false;
    }

    private int options(int cell) {
        int r = cell / 9, c = cell % 9;
        return 0b11_1111_1110 & ~(rows[r] | cols[c] | boxes[r / 3 * 3 + c / 3]);
    }

    private int choices(int cell) {
        return Integer.bitCount(options(cell));
    }

    private void toggle(int cell, int bit) {
        int r = cell / 9, c = cell % 9;
        rows[r] ^= bit;
        cols[c] ^= bit;
        boxes[r / 3 * 3 + c / 3] ^= bit;
    }
}
