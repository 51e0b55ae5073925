// A quarter turn is a reflection in the main diagonal, and then one from left
// to right. Both only swap pairs of cells.
class Solution {
public:
    void rotate(vector<vector<int>>& matrix) {
        for (size_t row = 0; row < matrix.size(); ++row) {
            for (size_t column = row + 1; column < matrix.size(); ++column) {
                swap(matrix[row][column], matrix[column][row]);
            }
        }
        for (auto& cells : matrix) reverse(cells.begin(), cells.end());
    }
};
