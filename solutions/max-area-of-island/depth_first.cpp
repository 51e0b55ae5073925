// A search sinks an island, and returns how many cells it sank. A later start
// on the same island finds only water.
class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size(), largest = 0;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                largest = max(largest, sink(grid, row, col));
            }
        }
        return largest;
    }

private:
    int sink(vector<vector<int>>& grid, int row, int col) {
        int rows = grid.size(), cols = grid[0].size();
        if (row < 0 || row >= rows || col < 0 || col >= cols) return 0;
        if (grid[row][col] == 0) return 0;
        grid[row][col] = 0;
        return 1 + sink(grid, row - 1, col) + sink(grid, row + 1, col) +
               sink(grid, row, col - 1) + sink(grid, row, col + 1);
    }
};
