// A cell goes once all its smaller neighbours have gone. So it goes in round k
// if the longest path that ends at it has k cells.
class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        int rows = matrix.size(), columns = matrix[0].size();
        // The cells are numbered row by row.
        vector<vector<int>> larger(rows * columns);
        vector<int> waitsFor(rows * columns);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                for (const auto& step : steps) {
                    int r = row + step[0], c = column + step[1];
                    if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
                    if (matrix[r][c] > matrix[row][column]) {
                        larger[row * columns + column].push_back(r * columns + c);
                        ++waitsFor[r * columns + c];
                    }
                }
            }
        }

        vector<int> layer;
        for (int cell = 0; cell < rows * columns; ++cell) {
            if (waitsFor[cell] == 0) layer.push_back(cell);
        }
        int rounds = 0;
        while (!layer.empty()) {
            vector<int> nextLayer;
            for (int cell : layer) {
                for (int neighbour : larger[cell]) {
                    if (--waitsFor[neighbour] == 0) nextLayer.push_back(neighbour);
                }
            }
            layer = std::move(nextLayer);
            ++rounds;
        }
        return rounds;
    }

private:
    static constexpr int steps[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
};
