// Land that is still there when the scan comes to it starts a new island.
// Sinking the whole island keeps it from being counted again.
class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int rows = grid.size(), cols = grid[0].size(), islands = 0;
        queue<pair<int, int>> sunk;
        auto sink = [&](int row, int col) {
            if (row < 0 || row >= rows || col < 0 || col >= cols) return;
            if (grid[row][col] != '1') return;
            grid[row][col] = '0';  // now, so that it is queued once
            sunk.emplace(row, col);
        };

        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                if (grid[row][col] != '1') continue;
                ++islands;
                sink(row, col);
                while (!sunk.empty()) {
                    auto [r, c] = sunk.front();
                    sunk.pop();
                    sink(r - 1, c);
                    sink(r + 1, c);
                    sink(r, c - 1);
                    sink(r, c + 1);
                }
            }
        }
        return islands;
    }
};
