// The set holds the land that is on no island yet. A cell off the grid is never
// in it, so there are no bounds to check.
class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        // A cell is the number row * width + col. With one column to spare, a step
        // off the side does not land in the next row.
        int width = cols + 1;
        unordered_set<int> land;
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < cols; ++col) {
                if (grid[row][col]) land.insert(row * width + col);
            }
        }
        size_t largest = 0;
        while (!land.empty()) {
            vector<int> island{*land.begin()};
            land.erase(land.begin());
            for (size_t at = 0; at < island.size(); ++at) {  // the list grows as it is read
                for (int step : {-width, width, -1, 1}) {
                    int cell = island[at] + step;
                    if (land.erase(cell)) island.push_back(cell);
                }
            }
            largest = max(largest, island.size());
        }
        return largest;
    }
};
