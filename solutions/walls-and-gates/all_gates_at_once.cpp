// With every gate queued at the start, cells leave the queue in order of their
// distance to the nearest one. So a room's first number is its last.
class Solution {
    static constexpr int GATE = 0, ROOM = INT_MAX;
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        int rows = rooms.size(), cols = rooms[0].size();
        queue<pair<int, int>> filled;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                if (rooms[row][col] == GATE) filled.emplace(row, col);
            }
        }

        while (!filled.empty()) {
            auto [row, col] = filled.front();
            filled.pop();
            for (auto [down, across] : STEPS) {
                int r = row + down, c = col + across;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (rooms[r][c] != ROOM) continue;
                rooms[r][c] = rooms[row][col] + 1;
                filled.emplace(r, c);
            }
        }
    }
};
