// Let the water rise by one at a time, and search from the corner again at each
// level. The first that lets you through is the answer.
class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int side = grid.size();
        int level = max(grid[0][0], grid[side - 1][side - 1]);  // both must be under water
        while (!canCross(grid, level)) ++level;
        return level;
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    bool canCross(const vector<vector<int>>& grid, int level) {
        int side = grid.size();
        vector<vector<bool>> seen(side, vector<bool>(side));
        seen[0][0] = true;
        vector<pair<int, int>> pending{{0, 0}};
        while (!pending.empty()) {
            auto [row, col] = pending.back();
            pending.pop_back();
            for (auto [down, across] : STEPS) {
                int r = row + down, c = col + across;
                if (r < 0 || r >= side || c < 0 || c >= side) continue;
                if (!seen[r][c] && grid[r][c] <= level) {
                    seen[r][c] = true;
                    pending.emplace_back(r, c);
                }
            }
        }
        return seen[side - 1][side - 1];
    }
};
