// Land that is still there when the scan comes to it starts a new island.
// Sinking the whole island keeps it from being counted again.
class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int rows = grid.size(), cols = grid[0].size(), islands = 0;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                if (grid[row][col] == '1') {
                    ++islands;
                    sink(grid, row, col);
                }
            }
        }
        return islands;
    }

private:
    void sink(vector<vector<char>>& grid, int row, int col) {
        int rows = grid.size(), cols = grid[0].size();
        if (row < 0 || row >= rows || col < 0 || col >= cols) return;
        if (grid[row][col] != '1') return;
        grid[row][col] = '0';
        sink(grid, row - 1, col);
        sink(grid, row + 1, col);
        sink(grid, row, col - 1);
        sink(grid, row, col + 1);
    }
};
