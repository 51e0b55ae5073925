// A 0 at the start of a row, or at the top of a column, marks it for clearing.
// The first row and column hold those marks, so they are cleared last.
class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        int rows = matrix.size(), columns = matrix[0].size();
        bool clearTop = false, clearLeft = false;
        for (int cell : matrix[0]) clearTop |= cell == 0;
        for (const auto& cells : matrix) clearLeft |= cells[0] == 0;

        for (int row = 1; row < rows; ++row) {
            for (int column = 1; column < columns; ++column) {
                if (matrix[row][column] == 0) {
                    matrix[row][0] = matrix[0][column] = 0;
                }
            }
        }
        for (int row = 1; row < rows; ++row) {
            for (int column = 1; column < columns; ++column) {
                if (matrix[row][0] == 0 || matrix[0][column] == 0) {
                    matrix[row][column] = 0;
                }
            }
        }

        if (clearTop) fill(matrix[0].begin(), matrix[0].end(), 0);
        if (clearLeft) {
            for (auto& cells : matrix) cells[0] = 0;
        }
    }
};
