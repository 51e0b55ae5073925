// Each erase(begin()) moves the rest of the queue, which may hold half of the grid.
class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size(), fresh = 0, minutes = 0;
        vector<array<int, 3>> waiting;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                if (grid[row][col] == 1) ++fresh;
                if (grid[row][col] == 2) waiting.push_back({row, col, 0});
            }
        }
        while (!waiting.empty()) {
            auto [row, col, minute] = waiting.front();
            waiting.erase(waiting.begin());
            minutes = minute;
            for (auto [r, c] : {pair{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
                if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] != 1) continue;
                grid[r][c] = 2;
                --fresh;
                waiting.push_back({r, c, minute + 1});
            }
        }
        return fresh == 0 ? minutes : -1;
    }
};
