// A search sinks an island, and returns how many cells it sank. A later start
// on the same island finds only water.
class Solution {
    public int maxAreaOfIsland(int[][] grid) {
        int largest = 0;
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[0].length; col++) {
                largest = Math.max(largest, sink(grid, row, col));
            }
        }
        return largest;
    }

    private int sink(int[][] grid, int row, int col) {
        if (row < 0 || row >= grid.length) return 0;
        if (col < 0 || col >= grid[row].length || grid[row][col] == 0) return 0;
        grid[row][col] = 0;
        return 1 + sink(grid, row - 1, col) + sink(grid, row + 1, col)
                + sink(grid, row, col - 1) + sink(grid, row, col + 1);
    }
}
