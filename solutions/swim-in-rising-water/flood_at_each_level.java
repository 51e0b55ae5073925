// Let the water rise by one at a time, and search from the corner again at each
// level. The first that lets you through is the answer.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int swimInWater(int[][] grid) {
        int side = grid.length;
        int level = Math.max(grid[0][0], grid[side - 1][side - 1]);  // both must be under water
        while (!canCross(grid, level)) level++;
        return level;
    }

    private boolean canCross(int[][] grid, int level) {
        int side = grid.length;
        boolean[][] seen = new boolean[side][side];
        seen[0][0] = true;
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[] {0, 0});
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= side || c < 0 || c >= side) continue;
                if (!seen[r][c] && grid[r][c] <= level) {
                    seen[r][c] = true;
                    stack.push(new int[] {r, c});
                }
            }
        }
        return seen[side - 1][side - 1];
    }
}
