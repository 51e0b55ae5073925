// Find all the zeros before writing any, so that a new one is never taken for
// an old one.
class Solution {
    public void setZeroes(int[][] matrix) {
        int rows = matrix.length, columns = matrix[0].length;
        Set<Integer> zeroRows = new HashSet<>(), zeroColumns = new HashSet<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (matrix[row][column] == 0) {
                    zeroRows.add(row);
                    zeroColumns.add(column);
                }
            }
        }
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (zeroRows.contains(row) || zeroColumns.contains(column)) matrix[row][column] = 0;
            }
        }
    }
}
