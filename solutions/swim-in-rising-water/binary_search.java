// More water never closes a route. So the levels run no, no, yes, yes, and a
// binary search finds the first yes.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int swimInWater(int[][] grid) {
        int side = grid.length;
        int low = grid[0][0], high = side * side - 1;
        while (low < high) {
            int middle = (low + high) / 2;
            if (canCross(grid, middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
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
