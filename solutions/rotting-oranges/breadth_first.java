// Only the oranges that have just turned can spoil any more. They are the front
// of a breadth-first search, which moves one level a minute.
class Solution {
    private static final int FRESH = 1, ROTTEN = 2;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int orangesRotting(int[][] grid) {
        int rows = grid.length, cols = grid[0].length, fresh = 0;
        List<int[]> front = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == FRESH) fresh++;
                if (grid[row][col] == ROTTEN) front.add(new int[] {row, col});
            }
        }

        int minutes = 0;
        while (!front.isEmpty() && fresh > 0) {
            List<int[]> turned = new ArrayList<>();
            for (int[] cell : front) {
                for (int[] step : STEPS) {
                    int r = cell[0] + step[0], c = cell[1] + step[1];
                    if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                    if (grid[r][c] != FRESH) continue;
                    grid[r][c] = ROTTEN;
                    turned.add(new int[] {r, c});
                }
            }
            fresh -= turned.size();
            front = turned;
            minutes++;
        }
        return fresh == 0 ? minutes : -1;
    }
}
