// Look at every cell. This makes no use of the order.
class Solution {
public:
    bool searchMatrix(vector<vector<int>>& matrix, int target) {
        for (const vector<int>& row : matrix) {
            for (int cell : row) {
                if (cell == target) return true;
            }
        }
        return false;
    }
};
