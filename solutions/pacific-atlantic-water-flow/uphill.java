// Water can run from a cell to an ocean exactly if you can climb from that
// ocean to the cell. So climb once from each, and keep what both reach.
class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length, cols = heights[0].length;
        boolean[][] pacific = climb(heights, 0, 0);
        boolean[][] atlantic = climb(heights, rows - 1, cols - 1);
        List<List<Integer>> both = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (pacific[row][col] && atlantic[row][col]) {
                    both.add(List.of(row, col));
                }
            }
        }
        return both;
    }

    private boolean[][] climb(int[][] heights, int shoreRow, int shoreCol) {
        int rows = heights.length, cols = heights[0].length;
        boolean[][] reached = new boolean[rows][cols];
        Deque<int[]> stack = new ArrayDeque<>();
        for (int col = 0; col < cols; col++) stack.push(new int[] {shoreRow, col});
        for (int row = 0; row < rows; row++) stack.push(new int[] {row, shoreCol});
        for (int[] cell : stack) reached[cell[0]][cell[1]] = true;

        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            int height = heights[cell[0]][cell[1]];
            for (int[] step : STEPS) {
                int r = cell[0] + step[0], c = cell[1] + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (!reached[r][c] && heights[r][c] >= height) {
                    reached[r][c] = true;
                    stack.push(new int[] {r, c});
                }
            }
        }
        return reached;
    }
}
