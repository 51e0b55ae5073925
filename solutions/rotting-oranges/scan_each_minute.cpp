// Find all that turn in this minute before turning any, or the rot would run
// ahead within one scan.
class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        for (int minutes = 0;; ++minutes) {
            vector<pair<int, int>> turning;
            bool anyFresh = false;
            for (int row = 0; row < rows; ++row) {
                for (int col = 0; col < cols; ++col) {
                    if (grid[row][col] != FRESH) continue;
                    anyFresh = true;
                    if (touchesRot(grid, row, col)) turning.emplace_back(row, col);
                }
            }
            if (turning.empty()) return anyFresh ? -1 : minutes;
            for (auto [row, col] : turning) grid[row][col] = ROTTEN;
        }
    }

private:
    static constexpr int FRESH = 1, ROTTEN = 2;
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    bool touchesRot(const vector<vector<int>>& grid, int row, int col) {
        int rows = grid.size(), cols = grid[0].size();
        for (auto [down, across] : STEPS) {
            int r = row + down, c = col + across;
            if (0 <= r && r < rows && 0 <= c && c < cols && grid[r][c] == ROTTEN) return true;
        }
        return false;
    }
};
