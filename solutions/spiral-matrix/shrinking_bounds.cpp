// The unread cells always form a rectangle. Read one of its sides, and move
// that bound in.
class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        int top = 0, bottom = int(matrix.size()) - 1;
        int left = 0, right = int(matrix[0].size()) - 1;
        vector<int> order;
        while (top <= bottom && left <= right) {
            for (int column = left; column <= right; ++column) {
                order.push_back(matrix[top][column]);
            }
            ++top;
            for (int row = top; row <= bottom; ++row) {
                order.push_back(matrix[row][right]);
            }
            --right;
            if (top > bottom || left > right) break;
            for (int column = right; column >= left; --column) {
                order.push_back(matrix[bottom][column]);
            }
            --bottom;
            for (int row = bottom; row >= top; --row) {
                order.push_back(matrix[row][left]);
            }
            ++left;
        }
        return order;
    }
};
