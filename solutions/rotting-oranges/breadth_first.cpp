// Only the oranges that have just turned can spoil any more. They are the front
// of a breadth-first search, which moves one level a minute.
class Solution {
    static constexpr int FRESH = 1, ROTTEN = 2;
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

public:
    int orangesRotting(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size(), fresh = 0;
        vector<pair<int, int>> front;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                if (grid[row][col] == FRESH) ++fresh;
                if (grid[row][col] == ROTTEN) front.emplace_back(row, col);
            }
        }

        int minutes = 0;
        for (; !front.empty() && fresh > 0; ++minutes) {
            vector<pair<int, int>> turned;
            for (auto [row, col] : front) {
                for (auto [down, across] : STEPS) {
                    int r = row + down, c = col + across;
                    if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                    if (grid[r][c] != FRESH) continue;
                    grid[r][c] = ROTTEN;
                    --fresh;
                    turned.emplace_back(r, c);
                }
            }
            front = std::move(turned);
        }
        return fresh == 0 ? minutes : -1;
    }
};
