// A rising path cannot meet itself, so the longest one from a cell does not
// depend on the way there. Work it out once for each cell; 0 means not yet.
class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        int rows = matrix.size(), columns = matrix[0].size();
        Grid lengths(rows, vector<int>(columns));
        int longest = 0;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                longest = max(longest, climb(matrix, lengths, row, column));
            }
        }
        return longest;
    }

private:
    using Grid = vector<vector<int>>;
    static constexpr int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    int climb(const Grid& matrix, Grid& lengths, int row, int column) {
        if (lengths[row][column] > 0) return lengths[row][column];
        int rows = matrix.size(), columns = matrix[0].size();
        int onward = 0;
        for (const auto& step : steps) {
            int r = row + step[0], c = column + step[1];
            if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
            if (matrix[r][c] > matrix[row][column]) {
                onward = max(onward, climb(matrix, lengths, r, c));
            }
        }
        return lengths[row][column] = onward + 1;
    }
};
