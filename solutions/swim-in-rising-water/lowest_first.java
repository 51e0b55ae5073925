// Every route leaves the pool that you have reached by a cell on its rim. So
// the water must rise at least to the lowest of them: take that one next.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    private record Cell(int height, int row, int col) {}

    public int swimInWater(int[][] grid) {
        int side = grid.length, level = 0;
        PriorityQueue<Cell> rim =
                new PriorityQueue<>(Comparator.comparingInt(Cell::height));
        boolean[][] seen = new boolean[side][side];
        rim.add(new Cell(grid[0][0], 0, 0));
        seen[0][0] = true;

        while (true) {
            Cell cell = rim.remove();
            level = Math.max(level, cell.height());
            if (cell.row() == side - 1 && cell.col() == side - 1) return level;
            for (int[] step : STEPS) {
                int r = cell.row() + step[0], c = cell.col() + step[1];
                if (r < 0 || r >= side || c < 0 || c >= side) continue;
                if (seen[r][c]) continue;
                seen[r][c] = true;
                rim.add(new Cell(grid[r][c], r, c));
            }
        }
    }
}
