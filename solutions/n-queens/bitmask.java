// Bit c of a mask says that column c of the current row is attacked. A step
// down moves every diagonal attack one column sideways, which is a shift.
class Solution {
    private final List<List<String>> boards = new ArrayList<>();
    private int[] queens; // the column of the queen in each row

    public List<List<String>> solveNQueens(int n) {
        queens = new int[n];
        place(0, 0, 0, 0);
        return boards;
    }

    private void place(int row, int columns, int diags, int antis) {
        if (row == queens.length) {
            boards.add(draw());
            return;
        }
        int free = ((1 << queens.length) - 1) & ~(columns | diags | antis);
        while (free != 0) {
            int bit = free & -free; // the lowest free column
            free ^= bit;
            queens[row] = Integer.numberOfTrailingZeros(bit);
            place(row + 1, columns | bit, (diags | bit) << 1, (antis | bit) >> 1);
        }
    }

    private List<String> draw() {
        List<String> rows = new ArrayList<>();
        for (int col : queens) {
            char[] line = new char[queens.length];
            Arrays.fill(line, '.');
            line[col] = 'Q';
            rows.add(new String(line));
        }
        return rows;
    }
}
