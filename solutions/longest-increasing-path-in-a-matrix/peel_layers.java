// A cell goes once all its smaller neighbours have gone. So it goes in round k
// if the longest path that ends at it has k cells.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int longestIncreasingPath(int[][] matrix) {
        int rows = matrix.length, columns = matrix[0].length;
        // The cells are numbered row by row.
        List<List<Integer>> larger = new ArrayList<>();
        int[] waitsFor = new int[rows * columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                List<Integer> near = new ArrayList<>();
                for (int[] step : STEPS) {
                    int r = row + step[0], c = column + step[1];
                    if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                    if (matrix[r][c] > matrix[row][column]) {
                        near.add(r * columns + c);
                        waitsFor[r * columns + c]++;
                    }
                }
                larger.add(near);
            }
        }

        List<Integer> layer = new ArrayList<>();
        for (int cell = 0; cell < rows * columns; cell++) {
            if (waitsFor[cell] == 0) layer.add(cell);
        }
        int rounds = 0;
        while (!layer.isEmpty()) {
            List<Integer> nextLayer = new ArrayList<>();
            for (int cell : layer) {
                for (int neighbour : larger.get(cell)) {
                    if (--waitsFor[neighbour] == 0) nextLayer.add(neighbour);
                }
            }
            layer = nextLayer;
            rounds++;
        }
        return rounds;
    }
}
