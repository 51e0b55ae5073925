// Measure the whole floor from each gate, and let every room keep its least.
class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        int rows = rooms.size(), cols = rooms[0].size();
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                if (rooms[row][col] == GATE) measureFrom(rooms, row, col);
            }
        }
    }

private:
    static constexpr int WALL = -1, GATE = 0, UNSEEN = -1;
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    void measureFrom(vector<vector<int>>& rooms, int gateRow, int gateCol) {
        int rows = rooms.size(), cols = rooms[0].size();
        vector<vector<int>> distance(rows, vector<int>(cols, UNSEEN));
        distance[gateRow][gateCol] = 0;
        queue<pair<int, int>> waiting;
        waiting.emplace(gateRow, gateCol);
        while (!waiting.empty()) {
            auto [row, col] = waiting.front();
            waiting.pop();
            rooms[row][col] = min(rooms[row][col], distance[row][col]);
            for (auto [down, across] : STEPS) {
                int r = row + down, c = col + across;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (rooms[r][c] != WALL && distance[r][c] == UNSEEN) {
                    distance[r][c] = distance[row][col] + 1;
                    waiting.emplace(r, c);
                }
            }
        }
    }
};
