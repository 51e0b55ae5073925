// Measure the whole floor from each gate, and let every room keep its least.
class Solution {
    private static final int WALL = -1, GATE = 0, UNSEEN = -1;
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public void wallsAndGates(int[][] rooms) {
        for (int row = 0; row < rooms.length; row++) {
            for (int col = 0; col < rooms[0].length; col++) {
                if (rooms[row][col] == GATE) measureFrom(rooms, row, col);
            }
        }
    }

    private void measureFrom(int[][] rooms, int gateRow, int gateCol) {
        int rows = rooms.length, cols = rooms[0].length;
        int[][] distance = new int[rows][cols];
        for (int[] line : distance) Arrays.fill(line, UNSEEN);
        distance[gateRow][gateCol] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {gateRow, gateCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int row = cell[0], col = cell[1];
            rooms[row][col] = Math.min(rooms[row][col], distance[row][col]);
            for (int[] step : STEPS) {
                int r = row + step[0], c = col + step[1];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (rooms[r][c] != WALL && distance[r][c] == UNSEEN) {
                    distance[r][c] = distance[row][col] + 1;
                    queue.add(new int[] {r, c});
                }
            }
        }
    }
}
