// Find all the zeros before writing any, so that a new one is never taken for
// an old one.
class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        int rows = matrix.size(), columns = matrix[0].size();
        unordered_set<int> zeroRows, zeroColumns;
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                if (matrix[row][column] == 0) {
                    zeroRows.insert(row);
                    zeroColumns.insert(column);
                }
            }
        }
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                if (zeroRows.count(row) || zeroColumns.count(column)) matrix[row][column] = 0;
            }
        }
    }
};
