// Read row after row, the cells are one sorted list. Search its positions,
// and turn each into a row and a column only to look at it.
class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        int height = matrix.size(), width = matrix[0].size();
        int low = 0, high = height * width - 1;
        while (low <= high) {
            int middle = low + (high - low) / 2;
            int cell = matrix[middle / width][middle % width];
            if (cell == target) return true;
            if (cell < target) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return false;
    }
};
