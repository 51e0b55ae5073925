// A row becomes a column, counted from the right. Reading from a copy means
// that no cell is overwritten before it is read.
class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        int n = matrix.size();
        const vector<vector<int>> original = matrix;
        for (int row = 0; row < n; ++row) {
            for (int column = 0; column < n; ++column) {
                matrix[column][n - 1 - row] = original[row][column];
            }
        }
    }
};
