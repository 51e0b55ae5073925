// The set holds the land that is on no island yet. A cell off the grid is never
// in it, so there are no bounds to check.
class Solution {
    public int maxAreaOfIsland(int[][] grid) {
        // A cell is the number row * width + col. With one column to spare, a step
        // off the side does not land in the next row.
        int width = grid[0].length + 1;
        int[] steps = {-width, width, -1, 1};
        // A plain HashSet would scan its empty buckets to find a first cell.
        Set<Integer> land = new LinkedHashSet<>();
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[0].length; col++) {
                if (grid[row][col] == 1) land.add(row * width + col);
            }
        }
        int largest = 0;
        while (!land.isEmpty()) {
            List<Integer> island = new ArrayList<>();
            island.add(land.iterator().next());
            land.remove(island.get(0));
            for (int at = 0; at < island.size(); at++) {  // the list grows as it is read
                for (int step : steps) {
                    int cell = island.get(at) + step;
                    if (land.remove(cell)) island.add(cell);
                }
            }
            largest = Math.max(largest, island.size());
        }
        return largest;
    }
}
