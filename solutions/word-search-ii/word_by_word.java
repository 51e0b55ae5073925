// Search the whole board for each word on its own. A cell is blanked while it
// is on the path.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public List<String> findWords(char[][] board, String[] words) {
        List<String> found = new ArrayList<>();
        for (String word : words) {
            if (isOnBoard(board, word)) found.add(word);
        }
        return found;
    }

    private boolean isOnBoard(char[][] board, String word) {
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[0].length; column++) {
                if (trace(board, word, 0, row, column)) return true;
            }
        }
        return false;
    }

    private boolean trace(char[][] board, String word, int index, int row, int column) {
        if (index == word.length()) return true;
        int rows = board.length, columns = board[0].length;
        if (row < 0 || row >= rows || column < 0 || column >= columns) return false;
        if (board[row][column] != word.charAt(index)) return false;
        board[row][column] = '#';
        boolean isFound = false;
        for (int[] step : STEPS) {
            isFound = trace(board, word, index + 1, row + step[0], column + step[1]);
            if (isFound) break;
        }
        board[row][column] = word.charAt(index);
        return isFound;
    }
}
