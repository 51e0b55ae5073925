// Every route leaves the pool that you have reached by a cell on its rim. So
// the water must rise at least to the lowest of them: take that one next.
class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int side = grid.size(), level = 0;
        using Cell = tuple<int, int, int>;  // the height, row and column
        priority_queue<Cell, vector<Cell>, greater<>> rim;
        vector<vector<bool>> seen(side, vector<bool>(side));
        auto reach = [&](int row, int col) {
            if (row < 0 || row >= side || col < 0 || col >= side) return;
            if (seen[row][col]) return;
            seen[row][col] = true;
            rim.emplace(grid[row][col], row, col);
        };

        reach(0, 0);
        while (true) {
            auto [height, row, col] = rim.top();
            rim.pop();
            level = max(level, height);
            if (row == side - 1 && col == side - 1) return level;
            reach(row - 1, col);
            reach(row + 1, col);
            reach(row, col - 1);
            reach(row, col + 1);
        }
    }
};
