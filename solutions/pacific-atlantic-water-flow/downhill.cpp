// Follow the water from each cell in turn, and see which shores it touches.
class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        int rows = heights.size(), cols = heights[0].size();
        vector<vector<int>> both;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                if (reachesBoth(heights, row, col)) both.push_back({row, col});
            }
        }
        return both;
    }

private:
    static constexpr int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    bool reachesBoth(const vector<vector<int>>& heights, int startRow, int startCol) {
        int rows = heights.size(), cols = heights[0].size();
        bool pacific = false, atlantic = false;
        vector<vector<bool>> wet(rows, vector<bool>(cols));
        wet[startRow][startCol] = true;
        vector<pair<int, int>> pending{{startRow, startCol}};
        while (!pending.empty() && !(pacific && atlantic)) {
            auto [row, col] = pending.back();
            pending.pop_back();
            pacific |= row == 0 || col == 0;
            atlantic |= row == rows - 1 || col == cols - 1;
            for (auto [down, across] : STEPS) {
                int r = row + down, c = col + across;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (!wet[r][c] && heights[r][c] <= heights[row][col]) {
                    wet[r][c] = true;
                    pending.emplace_back(r, c);
                }
            }
        }
        return pacific && atlantic;
    }
};
