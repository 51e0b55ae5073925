// The top right cell is the largest of its row and the smallest of its column,
// so each comparison rules out one of the two.
class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int height = matrix.size(), width = matrix[0].size();
        int row = 0, column = width - 1;
        while (row < height && column >= 0) {
            int cell = matrix[row][column];
            if (cell == target) return true;
            if (cell < target) {
                ++row;
            } else {
                --column;
            }
        }
        return false;
    }
};
