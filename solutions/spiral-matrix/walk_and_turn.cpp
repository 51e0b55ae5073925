// Walk straight on while the next cell is unread, and otherwise turn right.
class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        int rows = matrix.size(), columns = matrix[0].size();
        vector<vector<bool>> isRead(rows, vector<bool>(columns));
        auto isOpen = [&](int row, int column) {
            bool isInside = 0 <= row && row < rows && 0 <= column && column < columns;
            return isInside && !isRead[row][column];
        };

        vector<int> order;
        int row = 0, column = 0;
        int down = 0, across = 1;
        while (isOpen(row, column)) {
            order.push_back(matrix[row][column]);
            isRead[row][column] = true;
            if (!isOpen(row + down, column + across)) {
                swap(down, across);
                across = -across;
            }
            row += down;
            column += across;
        }
        return order;
    }
};
