// Follow the water from each cell in turn, and see which shores it touches.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        List<List<Integer>> both = new ArrayList<>();
        for (int row = 0; row < heights.length; row++) {
            for (int col = 0; col < heights[0].length; col++) {
                if (reachesBoth(heights, row, col)) both.add(List.of(row, col));
            }
        }
        return both;
    }

    private boolean reachesBoth(int[][] heights, int startRow, int startCol) {
        int rows = heights.length, cols = heights[0].length;
        boolean pacific = false, atlantic = false;
        boolean[][] wet = new boolean[rows][cols];
        wet[startRow][startCol] = true;
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[] {startRow, startCol});
        while (!stack.isEmpty() && !(pacific && atlantic)) {
            int[] cell = stack.pop();
            int row = cell[0], col = cell[1];
            pacific |= row == 0 || col == 0;
            atlantic |= row == rows - 1 || col == cols - 1;
            for (int[] step : STEPS) {
                int r = row + step[0], c = col + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (!wet[r][c] && heights[r][c] <= heights[row][col]) {
                    wet[r][c] = true;
                    stack.push(new int[] {r, c});
                }
            }
        }
        return pacific && atlantic;
    }
}
