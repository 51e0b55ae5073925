// Rows, columns and boxes are all groups of nine cells with the same rule.
class Solution {
    public boolean isValidSudoku(char[][] board) {
        char[][] columns = new char[9][9], boxes = new char[9][9];
        for (int group = 0; group < 9; group++) {
            int top = group / 3 * 3, left = group % 3 * 3;
            for (int at = 0; at < 9; at++) {
                columns[group][at] = board[at][group];
                boxes[group][at] = board[top + at / 3][left + at % 3];
            }
        }
        for (int group = 0; group < 9; group++) {
            if (hasRepeat(board[group]) || hasRepeat(columns[group]) || hasRepeat(boxes[group])) {
                return false;
            }
        }
        return true;
    }

    private static boolean hasRepeat(char[] group) {
        Set<Character> digits = new HashSet<>();
        for (char cell : group) {
            if (cell != '.' && !digits.add(cell)) return true;
        }
        return false;
    }
}
