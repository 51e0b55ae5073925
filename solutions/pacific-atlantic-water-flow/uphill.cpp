// Water can run from a cell to an ocean exactly if you can climb from that
// ocean to the cell. So climb once from each, and keep what both reach.
class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size(), cols = heights[0].size();
        auto pacific = climb(heights, 0, 0);
        auto atlantic = climb(heights, rows - 1, cols - 1);
        vector<vector<int>> both;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                if (pacific[row][col] && atlantic[row][col]) {
                    both.push_back({row, col});
                }
            }
        }
        return both;
    }

private:
    vector<vector<bool>> climb(const vector<vector<int>>& heights,
                               int shoreRow, int shoreCol) {
        int rows = heights.size(), cols = heights[0].size();
        vector<vector<bool>> reached(rows, vector<bool>(cols));
        vector<pair<int, int>> pending;
        auto step = [&](int row, int col, int fromHeight) {
            if (row < 0 || row >= rows || col < 0 || col >= cols) return;
            if (reached[row][col] || heights[row][col] < fromHeight) return;
            reached[row][col] = true;
            pending.emplace_back(row, col);
        };

        for (int col = 0; col < cols; ++col) step(shoreRow, col, 0);
        for (int row = 0; row < rows; ++row) step(row, shoreCol, 0);
        while (!pending.empty()) {
            auto [row, col] = pending.back();
            pending.pop_back();
            int height = heights[row][col];
            step(row - 1, col, height);
            step(row + 1, col, height);
            step(row, col - 1, height);
            step(row, col + 1, height);
        }
        return reached;
    }
};
