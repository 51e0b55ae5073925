// Walk straight on while the next cell is unread, and otherwise turn right.
class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        boolean[][] isRead = new boolean[matrix.length][matrix[0].length];
        List<Integer> order = new ArrayList<>();
        int row = 0, column = 0;
        int down = 0, across = 1;
        while (isOpen(isRead, row, column)) {
            order.add(matrix[row][column]);
            isRead[row][column] = true;
            if (!isOpen(isRead, row + down, column + across)) {
                int wasDown = down;
                down = across;
                across = -wasDown;
            }
            row += down;
            column += across;
        }
        return order;
    }

    private boolean isOpen(boolean[][] isRead, int row, int column) {
        int rows = isRead.length, columns = isRead[0].length;
        boolean isInside = 0 <= row && row < rows && 0 <= column && column < columns;
        return isInside && !isRead[row][column];
    }
}
