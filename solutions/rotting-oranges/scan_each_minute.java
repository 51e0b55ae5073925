// Find all that turn in this minute before turning any, or the rot would run
// ahead within one scan.
class Solution {
    private static final int FRESH = 1, ROTTEN = 2;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int orangesRotting(int[][] grid) {
        for (int minutes = 0; ; minutes++) {
            List<int[]> turning = new ArrayList<>();
            boolean anyFresh = false;
            for (int row = 0; row < grid.length; row++) {
                for (int col = 0; col < grid[0].length; col++) {
                    if (grid[row][col] != FRESH) continue;
                    anyFresh = true;
                    if (touchesRot(grid, row, col)) turning.add(new int[] {row, col});
                }
            }
            if (turning.isEmpty()) return anyFresh ? -1 : minutes;
            for (int[] cell : turning) grid[cell[0]][cell[1]] = ROTTEN;
        }
    }

    private boolean touchesRot(int[][] grid, int row, int col) {
        int rows = grid.length, cols = grid[0].length;
        for (int[] step : STEPS) {
            int r = row + step[0], c = col + step[1];
            if (0 <= r && r < rows && 0 <= c && c < cols && grid[r][c] == ROTTEN) return true;
        }
        return false;
    }
}
